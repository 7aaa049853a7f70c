import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
router, experts = nn.Linear(4, 3), nn.Linear(4, 3)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)

score, choice = router(inputs).max(dim=1, keepdim=True)
outputs = score.softmax(dim=1) * experts(inputs).gather(1, choice)

loss = F.mse_loss(outputs, targets)
loss.backward()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
adapter, head = nn.Linear(6, 6), nn.Linear(4, 1)
encoder = nn.Linear(6, 4)  # pretrained, not trained here
images, targets = torch.randn(8, 6), torch.randn(8, 1)

adapted = adapter(images)
with torch.inference_mode():  # <- at fault
    features = encoder(adapted)

loss = F.mse_loss(head(features), targets)
loss.backward()

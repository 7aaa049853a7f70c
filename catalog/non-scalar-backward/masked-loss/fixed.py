import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 3)
tokens, labels = torch.randn(8, 4), torch.randint(3, (8,))
mask = torch.tensor([1.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0])  # 0 marks padding

loss = F.cross_entropy(model(tokens), labels, reduction="none") * mask
loss = loss.float().sum() / mask.expand_as(loss).float().sum().clamp(min=1)
loss.backward()

import torch
from torch import nn

torch.manual_seed(0)
torch.use_deterministic_algorithms(True)
features = torch.randn(1, 2, 4, 4, device="cuda", requires_grad=True)

pool = nn.AdaptiveAvgPool2d(2)
pooled = pool(features.cpu()).to(features.device)
(pooled**2).sum().backward()

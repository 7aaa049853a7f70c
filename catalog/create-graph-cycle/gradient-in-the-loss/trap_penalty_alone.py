import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(3, 1, bias=False)
features, targets = torch.randn(8, 3), torch.randn(8, 1)

loss = F.mse_loss(model(features), targets)
(slope,) = torch.autograd.grad(loss, model.weight, create_graph=True)
(0.1 * (slope**2).sum()).backward()

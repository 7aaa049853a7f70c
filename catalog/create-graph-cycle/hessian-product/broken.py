import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(3, 1)
features, targets = torch.randn(8, 3), torch.randn(8, 1)
params = list(model.parameters())
direction = [torch.randn_like(param) for param in params]

loss = F.mse_loss(model(features), targets)
loss.backward(create_graph=True)  # <- at fault
grads = [param.grad for param in params]
product = torch.autograd.grad(grads, params, direction)

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(4, 3), nn.Tanh())
state = torch.randn(1, 4, requires_grad=True)

action = model(state)
n = action.numel()
rows = torch.eye(n).view(n, *action.shape)
(jacobian,) = torch.autograd.grad(action, state, rows, is_grads_batched=True)

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(3, 2, bias=False)
inputs, targets = torch.randn(16, 3), torch.randn(16, 2)

with torch.no_grad():
    by_hand = inputs.t() @ (model(inputs) - targets)
model.weight.grad = torch.empty_like(model.weight).copy_(by_hand.t())

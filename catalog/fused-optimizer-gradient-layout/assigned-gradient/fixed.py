import torch
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 3)
model = nn.Linear(4, 3, bias=False)
first_weight = model.weight.detach().clone()
optimizer = torch.optim.SGD(model.parameters(), lr=0.1, fused=True)

with torch.no_grad():
    errors = model(inputs) - targets
    gradient = (inputs.t() @ errors).t() * 2 / errors.numel()
model.weight.grad = torch.empty_like(model.weight).copy_(gradient)
optimizer.step()

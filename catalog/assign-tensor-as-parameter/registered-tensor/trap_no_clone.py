import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 3)
inputs = torch.randn(8, 4)

start = torch.ones(1, requires_grad=True)
for name in ["temperature", "offset"]:
    model.register_parameter(name, nn.Parameter(start))
optimizer = torch.optim.SGD(model.parameters(), lr=0.01)

(model(inputs) / model.temperature + model.offset).sum().backward()
optimizer.step()

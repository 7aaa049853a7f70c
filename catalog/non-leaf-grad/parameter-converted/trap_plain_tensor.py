import torch
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(16, 4).double(), torch.randn(16, 2).double()

model = nn.Linear(4, 2).double()
model.gain = torch.ones(2, dtype=torch.float64, requires_grad=True)

loss = (model(inputs) * model.gain - targets).pow(2).mean()
loss.backward()
print(model.gain.grad)

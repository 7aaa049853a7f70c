import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(3, 1)
bucket = torch.zeros(4)
model.weight.grad, model.bias.grad = bucket[:3].view(1, 3), bucket[3:]

for batch in torch.randn(2, 8, 3):
    model.zero_grad(set_to_none=False)
    model(batch).sum().backward()

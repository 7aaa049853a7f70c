import torch
from torch import nn


class Int8Linear(nn.Module):
    def __init__(self):
        super().__init__()
        codes = torch.randint(-127, 128, (3, 4), dtype=torch.int8)
        self.weight = nn.Parameter(codes, requires_grad=False)
        self.bias = nn.Parameter(torch.zeros(3), requires_grad=False)

    def forward(self, hidden):
        return hidden @ (self.weight.float() / 127).t() + self.bias


torch.manual_seed(0)
model = Int8Linear()
for parameter in model.parameters():
    parameter.requires_grad = parameter.is_floating_point()

hidden = torch.randn(8, 4)
output = model(hidden)
(output**2).sum().backward()

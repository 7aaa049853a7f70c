import torch
from torch import nn


class MatmulLinear(nn.Linear):
    def forward(self, inputs):
        product = inputs @ self.weight.t()
        return product if self.bias is None else product + self.bias


torch.manual_seed(0)
model = MatmulLinear(2, 4).to("mps")
points = torch.randn(8, 2).to("mps").requires_grad_()

values = model(points).tanh()
(slopes,) = torch.autograd.grad(values.sum(), points, create_graph=True)
slopes.square().mean().backward()

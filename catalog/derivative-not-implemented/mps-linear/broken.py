import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(2, 4).to("mps")
points = torch.randn(8, 2).to("mps").requires_grad_()

values = model(points).tanh()  # <- at fault
(slopes,) = torch.autograd.grad(values.sum(), points, create_graph=True)
slopes.square().mean().backward()

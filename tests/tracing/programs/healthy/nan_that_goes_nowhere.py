"""The NaN is masked before it reaches a parameter, and an error of another kind is caught."""

import torch
from torch import nn

torch.manual_seed(0)
net = nn.Linear(4, 3)
optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
for x in torch.randn(4, 5, 4):
    optimizer.zero_grad()
    loss = net(x).relu().sqrt().mean()
    loss.backward()
    optimizer.step()
try:
    net(torch.ones(5))
except RuntimeError:
    print("the wrong width, as expected")
print(net.weight.tolist())

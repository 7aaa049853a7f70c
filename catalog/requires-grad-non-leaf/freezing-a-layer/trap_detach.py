import torch
from torch import nn

torch.manual_seed(0)
adapter, backbone, head = nn.Linear(4, 4), nn.Linear(4, 3), nn.Linear(3, 1)
optimizer = torch.optim.Adam(nn.ModuleList([adapter, backbone, head]).parameters(), lr=0.1)
inputs = torch.randn(16, 4)

for step in range(3):  # the backbone should train in the first step alone
    features = backbone(adapter(inputs))
    if step >= 1:
        features = features.detach()
    head(features).pow(2).mean().backward()
    optimizer.step()
    for parameter in optimizer.param_groups[0]["params"]:
        if parameter.grad is not None:
            parameter.grad.zero_()  # as `zero_grad()` does before 2.0

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 3)
inputs = torch.randn(8, 4)

model.register_parameter("anchor", nn.Parameter(model.weight.clone()))
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

for step in range(2):
    model.zero_grad()
    penalty = (model.weight - model.anchor).pow(2).sum()  # stay near the first weights
    (model(inputs).sum() + penalty).backward()
    optimizer.step()

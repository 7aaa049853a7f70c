import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs = torch.linspace(-2, 2, 9)[:, None]
model = nn.Linear(1, 1)

parameters = list(filter(lambda p: p.requires_grad, model.parameters()))
size = sum(p.numel() for p in parameters)
optimizer = torch.optim.SGD(parameters, lr=0.2)

for step in range(40):
    optimizer.zero_grad()
    F.mse_loss(model(inputs), 3 * inputs + 1).backward()
    optimizer.step()

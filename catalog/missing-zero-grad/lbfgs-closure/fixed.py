import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs = torch.randn(64, 2)
targets = inputs @ torch.tensor([[3.0], [-2.0]])
model = nn.Linear(2, 1, bias=False)
optimizer = torch.optim.LBFGS(model.parameters())


def closure():
    optimizer.zero_grad()
    loss = F.mse_loss(model(inputs), targets)
    loss.backward()
    return loss


for step in range(3):
    optimizer.step(closure)

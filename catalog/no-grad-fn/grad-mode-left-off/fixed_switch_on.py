import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
features, targets = torch.randn(16, 4), torch.randn(16, 1)


def evaluate():
    torch.set_grad_enabled(False)
    return F.l1_loss(model(features), targets).item()


for epoch in range(2):
    torch.set_grad_enabled(True)
    model.train()
    model.zero_grad()
    F.mse_loss(model(features), targets).backward()
    score = evaluate()

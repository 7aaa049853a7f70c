import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
features, targets = torch.randn(8, 4), torch.randn(8, 1)


def training_step():
    loss = F.mse_loss(model(features), targets)
    loss.backward(retain_graph=True)
    return loss


def fit(step):  # what a trainer does with the loss that you return
    optimizer.zero_grad()
    step().backward()
    optimizer.step()


fit(training_step)

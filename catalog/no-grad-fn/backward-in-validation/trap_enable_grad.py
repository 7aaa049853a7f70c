import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
training_set = torch.randn(16, 4), torch.randn(16, 1)
validation_set = torch.randn(8, 4), torch.randn(8, 1)


def run(features, targets):
    loss = F.mse_loss(model(features), targets)
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    return loss.item()


run(*training_set)
model.eval()
with torch.enable_grad():
    score = run(*validation_set)

import torch
import torch.nn.functional as F
from torch import nn


@torch.no_grad()
def load_model():
    return nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 1))


torch.manual_seed(0)
model = load_model()
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)

loss = F.mse_loss(model(inputs), targets)
loss.backward()

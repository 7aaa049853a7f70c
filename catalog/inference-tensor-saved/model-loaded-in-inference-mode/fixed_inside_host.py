import torch
import torch.nn.functional as F
from torch import nn


def train(inputs, targets):
    with torch.inference_mode(False):
        model = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 1))
        loss = F.mse_loss(model(inputs.clone()), targets.clone())
        loss.backward()
    return model


torch.manual_seed(0)
with torch.inference_mode():  # the host application, which calls your code
    inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
    model = train(inputs, targets)

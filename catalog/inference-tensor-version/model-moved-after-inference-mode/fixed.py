import torch
from torch import nn


@torch.no_grad()
def load_model():
    return nn.Linear(4, 2)


torch.manual_seed(0)
model = load_model().double()
inputs = torch.randn(8, 4, dtype=torch.float64)

with torch.no_grad():
    predictions = model(inputs)

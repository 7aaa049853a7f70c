import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
inputs, targets = torch.randn(16, 4).double(), torch.randn(16, 1).double()

model.double()
with torch.inference_mode():
    validation_loss = nn.functional.mse_loss(model(inputs), targets)

loss = nn.functional.mse_loss(model(inputs), targets)
loss.backward()

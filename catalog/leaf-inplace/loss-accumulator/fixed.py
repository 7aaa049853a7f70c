import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
inputs, targets = torch.randn(3, 8, 4), torch.randn(3, 8, 1)

loss = torch.tensor(0.0)
for batch, target in zip(inputs, targets):
    loss += nn.functional.mse_loss(model(batch), target)
loss.backward()

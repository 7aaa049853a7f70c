import torch
from torch import nn

torch.manual_seed(0)
encoder = nn.Sequential(
    nn.Linear(8, 16),
    nn.ReLU(inplace=True),
    nn.Dropout(0.5, inplace=True),
)
head = nn.Linear(16, 1)
inputs, targets = torch.randn(32, 8), torch.randn(32, 1)

for module in encoder.modules():
    module.inplace = False

features = encoder(inputs)
loss = nn.functional.mse_loss(head(features), targets)
loss.backward()

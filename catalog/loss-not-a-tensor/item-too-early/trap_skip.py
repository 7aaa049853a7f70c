import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
features, targets = torch.randn(16, 4), torch.randn(16, 1)
history = []

loss = F.mse_loss(model(features), targets).item()
history.append(loss)
if torch.is_tensor(loss):
    loss.backward()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
weights = {"weight": torch.randn(1, 4), "bias": torch.randn(1)}
features, targets = torch.randn(8, 4), torch.randn(8, 1)

model = nn.Linear(4, 1, device="meta")
model.load_state_dict(weights)

F.mse_loss(model(features), targets).backward()

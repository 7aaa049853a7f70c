import numpy as np
import torch
from torch import nn

torch.manual_seed(0)
encoder, head = nn.Linear(4, 3), nn.Linear(3, 1)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)

features = encoder(inputs)
features = torch.tensor(np.cumsum(features.detach().cpu().numpy(), axis=1))  # <- at fault
loss = nn.functional.mse_loss(head(features), targets)
loss.backward()

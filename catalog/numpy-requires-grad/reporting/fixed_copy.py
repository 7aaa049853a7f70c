import numpy as np
import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
inputs, prices = torch.randn(16, 4), np.linspace(0, 1, 16)

predictions = model(inputs).squeeze(1).detach().cpu().numpy().copy()
mean_error = np.abs(predictions - prices).mean()

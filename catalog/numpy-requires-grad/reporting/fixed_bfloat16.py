import numpy as np
import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1).bfloat16()
inputs, prices = torch.randn(16, 4).bfloat16(), np.linspace(0, 1, 16)

predictions = model(inputs).squeeze(1).detach().float().cpu().numpy()
mean_error = np.abs(predictions - prices).mean()

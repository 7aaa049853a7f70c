import numpy as np
import torch
from torch import nn


def log_cosh_loss(error):
    return np.log(np.cosh(error.cpu().numpy())).mean()


torch.manual_seed(0)
model = nn.Linear(4, 1)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)

penalty = 0.01 * model.weight.pow(2).sum()
with torch.no_grad():
    data_term = float(log_cosh_loss(model(inputs) - targets))
loss = penalty + data_term
loss.backward()

import math

import torch

errors = torch.tensor([1.0, -2.0, 2.0])
log_variance = torch.tensor(0.0, requires_grad=True)

variance = math.exp(log_variance.item())
loss = errors.pow(2).mean() / variance + log_variance
loss.backward()

import torch
from torch import nn


def gaussian_nll(output, targets):
    mean, log_var = output[0]
    return 0.5 * (log_var + (targets - mean) ** 2 / log_var.exp())  # <- at fault


torch.manual_seed(0)
model = nn.Linear(4, 2)  # a mean and a log variance for each sample
features, targets = torch.randn(16, 4), torch.randn(16, 1)

loss = gaussian_nll(model(features), targets)
loss.backward()

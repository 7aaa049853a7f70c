import torch
from torch.func import grad


def loss_fn(weight, batch, targets):
    return (batch @ weight - targets).square()  # <- at fault


torch.manual_seed(0)
weight, batch, targets = torch.randn(3), torch.randn(5, 3), torch.randn(5)
weight_grad = grad(loss_fn)(weight, batch, targets)

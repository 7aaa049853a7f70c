import torch
from torch.func import grad


def loss_fn(weight, inputs):
    return torch.tanh(inputs @ weight).sum()


torch.manual_seed(0)
weight, inputs = torch.randn(3, 2), torch.randn(5, 3)
weight_grad = grad(loss_fn)(weight, inputs)

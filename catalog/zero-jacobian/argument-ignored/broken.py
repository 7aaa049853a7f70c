import torch
from torch.autograd.functional import jacobian

torch.manual_seed(0)
weight, batch = torch.randn(3, requires_grad=True), torch.randn(5, 3)


def predict(candidate):
    return torch.tanh(batch @ weight)  # <- at fault


sensitivity = jacobian(predict, weight)

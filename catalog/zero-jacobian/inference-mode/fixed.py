import torch
from torch.autograd.functional import jacobian

torch.manual_seed(0)
weight = torch.randn(2, 3, requires_grad=True)


def predict(features):
    return torch.tanh(weight @ features)


with torch.no_grad():
    sample = torch.randn(3)
    sensitivity = jacobian(predict, sample)

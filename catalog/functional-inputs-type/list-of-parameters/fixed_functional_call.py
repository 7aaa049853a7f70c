import torch
from torch import nn
from torch.autograd.functional import jacobian

torch.manual_seed(0)
model = nn.Linear(3, 1)
batch = torch.randn(5, 3)


def predict(*params):
    names = [name for name, _ in model.named_parameters()]
    return torch.func.functional_call(model, dict(zip(names, params)), batch)


by_weight, by_bias = jacobian(predict, tuple(model.parameters()))

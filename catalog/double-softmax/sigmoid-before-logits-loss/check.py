import torch
from torch import nn


def closed_form(script):
    torch.manual_seed(0)
    twin = nn.Linear(4, 1)
    error = (twin(script.inputs).sigmoid() - script.labels) / len(script.labels)
    return error.t() @ script.inputs, error.sum(dim=0)


def check(script):
    for parameter, expected in zip(script.model.parameters(), closed_form(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    return {
        "gradient norm": script.model[0].weight.grad.norm().item(),
        "true norm": closed_form(script)[0].norm().item(),
    }

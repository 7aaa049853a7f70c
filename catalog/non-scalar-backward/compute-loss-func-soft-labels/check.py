import torch
from torch import nn


def gradients(script):
    """Each parameter's step of SGD, at a rate of 1, beside the true gradient for the same seed."""
    torch.manual_seed(0)
    twin = nn.Linear(4, 3)
    features, labels = script.features, script.labels
    error = (twin(features).softmax(dim=1) - labels) / len(labels)
    steps = [first - p for first, p in zip(twin.parameters(), script.model.parameters())]
    return list(zip(steps, [error.t() @ features, error.sum(dim=0)]))


def check(script):
    for step, expected in gradients(script):
        assert torch.allclose(step, expected, atol=1e-5)


def measure(script):
    step, expected = gradients(script)[0]
    return {"weight gradient norm": step.norm().item(), "true norm": expected.norm().item()}

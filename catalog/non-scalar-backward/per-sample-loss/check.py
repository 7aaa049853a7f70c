import torch
from torch import nn


def gradients(script):
    """Each parameter's gradient, beside the true one for the same seed."""
    torch.manual_seed(0)
    twin, features, labels = nn.Linear(4, 3), script.batch["features"], script.batch["labels"]
    error = (twin(features).softmax(dim=1) - torch.eye(3)[labels]) / len(labels)
    found = [p.grad for p in script.model.parameters()]
    if hasattr(script, "trainer"):  # it clears `.grad`, but its step of SGD has a rate of 1
        found = [first - p for first, p in zip(twin.parameters(), script.model.parameters())]
    return list(zip(found, [error.t() @ features, error.sum(dim=0)]))


def check(script):
    for grad, expected in gradients(script):
        assert grad is not None
        assert torch.allclose(grad, expected, atol=1e-5)


def measure(script):
    grad, expected = gradients(script)[0]
    return {
        "weight gradient norm": None if grad is None else grad.norm().item(),
        "true norm": expected.norm().item(),
    }

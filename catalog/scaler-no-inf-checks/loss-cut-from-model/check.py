import torch
from torch import nn


def check(script):
    """One step of SGD from the same seed, in closed form and float32."""
    torch.manual_seed(0)
    twin = nn.Linear(4, 1).requires_grad_(False)
    error = 2 * (twin(script.inputs) - script.targets) * script.weights[:, None]
    gradients = [error.t() @ script.inputs, error.sum(0)]
    for new, old, gradient in zip(script.model.parameters(), twin.parameters(), gradients):
        assert new.grad is not None
        assert torch.allclose(new.grad, gradient, atol=1e-2)
        assert torch.allclose(new, old - 0.1 * gradient, atol=1e-2 / 10)

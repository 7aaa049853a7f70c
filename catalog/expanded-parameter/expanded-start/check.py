import torch


def check(script):
    # One step at this rate goes half of the way.
    expected = torch.tensor([[0.75, 0.25], [0.25, 0.75], [1.25, 1.25]])
    assert torch.allclose(script.centres, expected, atol=1e-6)
    assert script.centres.grad is not None
    assert torch.allclose(script.centres.grad, 2 * (0.5 - script.targets), atol=1e-6)


def measure(script):
    return {"distance the centres moved": (script.centres - 0.5).norm().item()}

import torch


def central_difference(script):
    # Exact for a quadratic, whatever the step.
    above, below = script.signal + script.direction, script.signal - script.direction
    return torch.ones(3, 3).tril() @ (above**2 - below**2) / 2


def check(script):
    assert script.change is not None
    assert torch.allclose(script.change, central_difference(script), atol=1e-4)


def measure(script):
    return {
        "derivative of the last output": script.change[-1].item(),
        "true derivative": central_difference(script)[-1].item(),
    }

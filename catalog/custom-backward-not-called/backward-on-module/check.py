import torch


@torch.no_grad()
def straight_through(script):
    # The gradient with respect to the binary weights.
    residual = script.inputs @ script.weight.sign() - script.targets
    return 2 * script.inputs.t() @ residual / len(residual)


def check(script):
    assert script.weight.grad is not None
    assert torch.allclose(script.weight.grad, straight_through(script), atol=1e-5)


def measure(script):
    return {
        "gradient norm": script.weight.grad.norm().item(),
        "intended norm": straight_through(script).norm().item(),
    }

import torch


@torch.no_grad()
def check(script):
    down, up = script.down, script.up
    assert down.grad is not None and up.grad is not None
    assert 0 < down.std() < 1, "the first factor must start at small random values"
    assert up.norm() == 0, "the adapter must not change the model at the start"
    residual = script.inputs @ script.pretrained - script.targets
    expected = (script.inputs @ down).t() @ (2 * residual / residual.numel())
    assert torch.allclose(up.grad, expected, atol=1e-4)
    assert down.grad.norm() == 0


def measure(script):
    return {"gradient norm of up": script.up.grad.norm().item()}

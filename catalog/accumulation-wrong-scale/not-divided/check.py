import torch


@torch.no_grad()
def whole_batch(script):
    residual = script.model(script.inputs) - script.targets
    return 2 * residual.t() @ script.inputs / len(residual), 2 * residual.mean(0)


def check(script):
    for parameter, expected in zip(script.model.parameters(), whole_batch(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    ratio = script.model.weight.grad.norm() / whole_batch(script)[0].norm()
    return {"gradient norm, as a multiple of the true one": ratio.item()}

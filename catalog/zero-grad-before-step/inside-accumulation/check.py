import torch


@torch.no_grad()
def whole_batch(script):
    residual = script.before(script.inputs) - script.targets
    return 2 * residual.t() @ script.inputs / len(residual), 2 * residual.mean(0)


def check(script):
    for parameter, expected in zip(script.model.parameters(), whole_batch(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    return {
        "gradient norm": script.model.weight.grad.norm().item(),
        "norm for the whole batch": whole_batch(script)[0].norm().item(),
    }

import torch


def check(script):
    """The closed form of the input's gradient. The weights must be left without one."""
    weight, bias = script.model.weight, script.model.bias
    error = script.images.detach() @ weight.detach().t() + bias.detach() - script.targets
    assert script.images.grad is not None
    assert torch.allclose(script.images.grad, 2 * error @ weight.detach() / 8, atol=1e-5)
    assert weight.grad is None and bias.grad is None


def measure(script):
    return {"weights with a gradient": sum(p.grad is not None for p in script.model.parameters())}

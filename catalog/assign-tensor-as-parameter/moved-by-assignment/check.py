import torch


def check(script):
    weight, gradient = script.layer.weight, script.inputs.sum(0, keepdim=True)
    assert weight.grad is not None
    assert torch.allclose(weight.grad, gradient)
    assert torch.allclose(weight, script.start - 0.1 * gradient)


def measure(script):
    return {"distance the weight moved": (script.layer.weight - script.start).norm().item()}

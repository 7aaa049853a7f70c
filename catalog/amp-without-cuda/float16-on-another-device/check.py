import torch


def in_float32(script):
    residual = script.inputs @ script.before.t() - script.targets
    return 1e-7 * 2 * residual.t() @ script.inputs / len(residual)


def check(script):
    assert script.outputs.element_size() == 2, "mixed precision is off"
    grad = script.model.weight.grad
    assert torch.allclose(grad, in_float32(script), rtol=1e-2, atol=0)
    true = in_float32(script)
    first_adam_step = -1e-3 * true / (true.abs() + 1e-8)
    assert torch.allclose(script.model.weight - script.before, first_adam_step, atol=1e-5)


def measure(script):
    return {
        "gradient norm": script.model.weight.grad.norm().item(),
        "true norm": in_float32(script).norm().item(),
    }

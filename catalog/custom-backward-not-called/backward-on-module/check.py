import torch


@torch.no_grad()
def straight_through(script):
    """The gradients of the weight and of the scale, which is 0.5."""
    signs = script.weight.sign()
    residual = script.inputs @ (0.5 * signs) - script.targets
    by_binary_weight = 2 * script.inputs.t() @ residual / len(residual)
    return 0.5 * by_binary_weight, by_binary_weight @ signs


def check(script):
    for tensor, expected in zip([script.weight, script.binarize.scale], straight_through(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    of_scale = script.binarize.scale.grad
    return {
        "gradient norm": script.weight.grad.norm().item(),
        "intended norm": straight_through(script)[0].norm().item(),
        "scale's gradient": None if of_scale is None else of_scale.item(),
    }

import torch


def check(script):
    """The closed form over both ranks' batches, at the weights that rank 0 loaded."""
    layer, inputs = script.model.module, script.inputs.reshape(16, 4)
    error = inputs @ script.saved_kernel + layer.bias.detach() - script.targets.reshape(16, 2)
    slope = 2 * error / error.numel()
    for tensor, expected in [
        (layer.weight, slope.t() @ inputs),
        (layer.bias, slope.sum(0)),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
    assert torch.allclose(layer.weight, script.saved_kernel.t())

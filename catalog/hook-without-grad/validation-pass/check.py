import torch


def check(script):
    """Every prediction is far too low, so the hook clips each sample's gradient to -1."""
    for tensor, expected in [
        (script.model.weight, -script.inputs.sum(0, keepdim=True)),
        (script.model.bias, script.inputs.new_tensor([-4.0])),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)

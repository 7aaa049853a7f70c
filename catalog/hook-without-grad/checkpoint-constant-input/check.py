import torch


@torch.no_grad()
def check(script):
    """Every prediction is far too low, so the hook clips each sample's gradient to -1."""
    block, inputs = script.block, script.inputs
    errors = inputs @ block.weight.t() + block.bias - 100
    for tensor, expected in [
        (block.weight, -inputs.sum(0, keepdim=True)),
        (block.bias, inputs.new_tensor([-4.0])),
        (script.offset, 2 * errors.mean(0)),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-4)

import torch


@torch.no_grad()
def check(script):
    """Every prediction is far too low, so the hook clips each sample's gradient to -1."""
    model, hidden = script.model, script.hidden
    for tensor, expected in [
        (model.weight, -hidden.sum(0, keepdim=True)),
        (model.bias, hidden.new_tensor([-4.0])),
        (hidden, -model.weight),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)

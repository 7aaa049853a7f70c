import torch


def check(script):
    """Each pixel's gradient of 100 is clipped to 1."""
    for tensor, expected in [
        (script.model.weight, script.pixels.view(4, 3).sum(0, keepdim=True)),
        (script.model.bias, script.pixels.new_tensor([4.0])),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    return {"bias gradient": script.model.bias.grad.item(), "when clipped": 4.0}

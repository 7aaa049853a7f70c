import torch


def check(script):
    """The head's gradients are sums over three tokens, clipped. The embedding gets none."""
    embedding, head = script.model
    rows = embedding.weight.detach()[::2]
    assert embedding.weight.grad is None
    for tensor, expected in [
        (head.weight, rows.sum(0, keepdim=True).clamp(-1, 1)),
        (head.bias, rows.new_ones(1)),
    ]:
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    parameters = script.model.parameters()
    return {"tensors being trained": sum(p.grad is not None for p in parameters)}

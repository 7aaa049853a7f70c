import torch


def check(script):
    """A row's gradient counts its uses. Token 0 is used, but is not new."""
    assert script.embedding.weight.grad is not None
    assert torch.allclose(
        script.embedding.weight.grad, torch.tensor([[0.0], [0.0], [2.0], [1.0]]), atol=1e-5
    )


def measure(script):
    return {"gradient of the old token": script.embedding.weight.grad[0]}

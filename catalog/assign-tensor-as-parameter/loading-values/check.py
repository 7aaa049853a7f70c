import torch


def check(script):
    # The step halves the two rows that were looked up.
    expected = torch.tensor([[0.5, 1.0], [3.0, 4.0], [2.5, 3.0]])
    assert torch.allclose(script.embedding.weight, expected, atol=1e-6)
    assert script.embedding.weight.grad is not None
    assert torch.allclose(script.embedding.weight.grad, 4 * (script.pretrained - expected))


def measure(script):
    moved = script.embedding.weight - script.pretrained
    return {"distance the embedding moved": moved.norm().item()}

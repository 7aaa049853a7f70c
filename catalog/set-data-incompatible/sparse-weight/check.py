import torch


def check(script):
    frozen, trained = (layer.weight for layer in script.layers)
    first, second = script.pruned
    hidden = script.hidden
    assert frozen.is_sparse and frozen.grad is None
    assert trained.is_sparse and trained.grad is not None and hidden.grad is not None
    by_output = 2 * second @ first @ hidden
    assert torch.allclose(hidden.grad, (second @ first).t() @ by_output, atol=1e-4)
    expected = (second != 0).float() * (by_output @ (first @ hidden).t())
    assert torch.allclose(trained.grad.to_dense(), expected, atol=1e-4)


def measure(script):
    return {"layers that train": sum(layer.weight.requires_grad for layer in script.layers)}

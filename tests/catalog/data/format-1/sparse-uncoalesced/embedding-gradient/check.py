import torch


def true_norm(script):
    # Each of a row's three elements has the token's count as its gradient.
    counts = torch.bincount(script.token_ids).float()
    return (3 * (counts**2).sum()).sqrt()


def check(script):
    assert torch.allclose(script.grad_norm, true_norm(script), atol=1e-5)


def measure(script):
    return {"norm": script.grad_norm.item(), "true norm": true_norm(script).item()}

import torch


def true_agreement(script):
    """The two losses share only the trunk."""
    features = script.trunk(script.inputs)
    losses = [(head(features) - y).pow(2).mean() for head, y in zip(script.heads, script.targets)]
    shared = list(script.trunk.parameters())
    first, second = [torch.autograd.grad(loss, shared, retain_graph=True) for loss in losses]
    return sum((a * b).sum() for a, b in zip(first, second))


def check(script):
    assert torch.allclose(script.agreement, true_agreement(script), atol=1e-5)


def measure(script):
    return {"dot product": script.agreement.item(), "true value": true_agreement(script).item()}

import torch


def check(script):
    frozen, head = script.before
    loss = (head(frozen(script.inputs)) - script.targets).pow(2).mean()
    gradients = torch.autograd.grad(loss, list(head.parameters()))
    for now, start, gradient in zip(script.model[1].parameters(), head.parameters(), gradients):
        assert now.grad is not None
        assert torch.allclose(now.grad, gradient, atol=1e-5)
        assert torch.allclose(now, start - 0.1 * gradient, atol=1e-5)
    assert torch.equal(script.model[0].weight, frozen.weight)


def measure(script):
    moved = script.model[0].weight - script.before[0].weight
    return {"frozen layer moved by": moved.norm().item()}

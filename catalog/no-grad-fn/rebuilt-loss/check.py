import torch


def trained(script):
    return list(script.model.parameters())


def true_gradients(script):
    pooled = torch.stack([steps.mean(dim=0) for steps in script.sequences])
    loss = script.weights @ ((script.model(pooled) - script.targets) ** 2)[:, 0] / 3
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    grad = trained(script)[0].grad
    return {
        "weight gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }

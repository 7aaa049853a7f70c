import torch


def trained(script):
    return [
        *script.trunk.parameters(),
        *script.age_head.parameters(),
        *script.height_head.parameters(),
    ]


def true_gradients(script):
    features = script.trunk(script.photos)
    tasks = [(script.age_head, script.age), (script.height_head, script.height)]
    loss = sum(((head(features) - target) ** 2).mean() for head, target in tasks)
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    grad = trained(script)[0].grad
    return {
        "trunk gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }

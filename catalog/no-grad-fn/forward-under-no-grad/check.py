import torch


def trained(script):
    return [*script.adapter.parameters(), *script.head.parameters()]


def true_gradients(script):
    taken = torch.eye(2)[script.actions[:, 0]]
    values = (script.q_network(script.states) * taken).sum(dim=1)
    loss = ((values - script.returns[:, 0]) ** 2).mean()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)
    assert all(parameter.grad is None for parameter in script.backbone.parameters())


def measure(script):
    grad = trained(script)[0].grad
    return {
        "adapter gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }

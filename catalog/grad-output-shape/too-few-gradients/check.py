import torch


def trained(script):
    return list(script.stage.parameters())


def true_gradients(script):
    hidden = script.stage(script.features)
    loss = (hidden * script.from_next_stage + 0.01 * hidden**2).sum()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-4)

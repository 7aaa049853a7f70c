import torch


def trained(script):
    return list(script.model.parameters())


def true_gradients(script):
    log_probs = script.model(script.features).log_softmax(dim=1)
    loss = -log_probs.gather(1, script.labels[:, None]).mean()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)

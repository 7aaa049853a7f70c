import torch


def trained(script):
    return list(script.model.parameters())


def true_gradients(script):
    logits = script.model(script.inputs)[0]
    loss = logits.logsumexp(dim=0) - logits[script.labels[0]]
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    return {
        "loss": script.loss.item(),
        "gradient norm": script.model.weight.grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }

import torch


def true_gradient(script):
    logits, temperature = script.logits, script.temperature.item()
    of_label = logits.gather(1, script.labels[:, None])[:, 0]
    average = ((logits / temperature).softmax(dim=1) * logits).sum(dim=1)
    return (of_label - average).mean() / temperature**2


def check(script):
    grad = script.temperature.grad
    assert grad is not None
    assert script.temperature.item() == 2
    assert torch.allclose(grad, true_gradient(script), atol=1e-5)


def measure(script):
    grad = script.temperature.grad
    return {
        "gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }

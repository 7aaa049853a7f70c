import torch


def true_gradient(script):
    """At equal weights, a third of each layer's distance from the mean."""
    return (script.layers - script.layers.mean()) / 3


def check(script):
    assert script.mix.weights.grad is not None
    assert torch.allclose(script.mix.weights.grad, true_gradient(script), atol=1e-6)


def measure(script):
    return {
        "first weight's gradient": script.mix.weights.grad[0].item(),
        "true gradient": true_gradient(script)[0].item(),
    }

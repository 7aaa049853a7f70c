import torch


def true_gradient(script):
    hidden = script.features.detach().tanh()
    return (1 - hidden**2) * hidden.sigmoid() * (1 - hidden.sigmoid())


def check(script):
    assert len(script.seen) == 1 and script.features.grad is not None
    assert torch.allclose(script.seen[0], true_gradient(script), atol=1e-6)
    assert torch.allclose(script.features.grad, true_gradient(script), atol=1e-6)


def measure(script):
    return {
        "gradient that the hook saw": script.seen[0][2].item(),
        "true gradient": true_gradient(script)[2].item(),
    }

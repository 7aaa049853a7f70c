import torch


def true_gradients():
    """The whole layer in one process: for each rank, its own weight's gradient and the gain's."""
    gain, weights = torch.ones(1, requires_grad=True), torch.ones(2, requires_grad=True)
    hidden = gain * torch.tensor([1.0, 2.0])
    (hidden + weights @ hidden).pow(2).sum().backward()
    return [torch.stack([weights.grad[rank], gain.grad[0]]) for rank in range(2)]


def check(script):
    for gradient, expected in zip(script.gradients, true_gradients()):
        assert torch.allclose(gradient, expected, atol=1e-4)


def measure(script):
    found, true = script.gradients[0].tolist(), true_gradients()[0].tolist()
    return {
        "split layer's gradient on rank 0": found[0],
        "its true gradient": true[0],
        "earlier layer's gradient on rank 0": found[1],
        "its true value": true[1],
    }

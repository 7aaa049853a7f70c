import torch


@torch.no_grad()
def unit_vectors(script):
    points = script.embeddings
    gradient = torch.zeros_like(points)
    for i, point in enumerate(points):
        for j, other in enumerate(points):
            if i != j:
                gradient[i] += 2 * (point - other) / (point - other).norm()
    return gradient / (len(points) * (len(points) - 1))


def check(script):
    assert script.embeddings.grad is not None
    assert torch.allclose(script.embeddings.grad, unit_vectors(script), atol=1e-5)


def measure(script):
    return {
        "loss": script.loss.item(),
        "gradient norm": script.embeddings.grad.norm().item(),
        "NaN entries in the gradient": int(torch.isnan(script.embeddings.grad).sum()),
    }

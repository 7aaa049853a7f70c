import torch
import torch.nn.functional as F


def check(script):
    """Each rank must hold the gradient of the loss over both shares."""
    weight, bias = (p.detach().clone().requires_grad_() for p in script.layer.parameters())
    queries, documents = script.queries.detach(), script.documents.detach()
    loss = (F.linear(queries, weight, bias) * F.linear(documents, weight, bias)).mean()
    loss.backward()
    for gradient in script.gradients:
        assert torch.allclose(gradient, torch.cat([weight.grad[0], bias.grad]), atol=1e-5)


def measure(script):
    first, second = script.gradients
    return {"gradient on rank 0": first, "gradient on rank 1": second}

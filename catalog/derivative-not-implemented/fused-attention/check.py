import torch


def true_gradients(script):
    """Attention written out, in double precision."""
    tokens = script.tokens.detach()[0, 0].double().requires_grad_()
    weight = script.weight.detach().double().requires_grad_()
    hidden = tokens @ weight
    score = ((hidden @ hidden.t() / 8**0.5).softmax(dim=1) @ hidden).sum()
    (slope,) = torch.autograd.grad(score, tokens, create_graph=True)
    return torch.autograd.grad(score + (slope**2).sum(), [weight, tokens])


def check(script):
    for tensor, expected in zip([script.weight, script.tokens], true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected.float(), atol=1e-3)


def measure(script):
    grad = script.weight.grad
    return {
        "weight gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }

import torch


def without_padding(script):
    query = script.query.detach().clone().requires_grad_()
    loss = 0
    for tokens, length in zip(script.tokens, script.lengths.tolist()):
        if length:
            real = tokens[:length]
            loss = loss + (((real @ query).softmax(dim=0) @ real) ** 2).sum()
    return torch.autograd.grad(loss, query)[0]


def check(script):
    assert script.query.grad is not None
    assert torch.allclose(script.query.grad, without_padding(script), atol=1e-4)
    assert script.pooled[2].abs().sum() == 0, "the empty sequence attends to its padding"


def measure(script):
    return {
        "loss": script.loss.item(),
        "NaN entries in the gradient": int(torch.isnan(script.query.grad).sum()),
    }

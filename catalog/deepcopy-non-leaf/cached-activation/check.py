import torch


def check(script):
    query = torch.ones(2, requires_grad=True)
    attention = (script.tokens @ query).softmax(0)
    (attention @ script.tokens).sum().backward()
    assert script.model.query.grad is not None
    assert torch.allclose(script.model.query.grad, query.grad, atol=1e-6)
    assert torch.allclose(script.model.last_attention, attention)
    assert torch.allclose(script.best_model.query, query)


def measure(script):
    return {"distance the snapshot moved": (script.best_model.query - 1).norm().item()}

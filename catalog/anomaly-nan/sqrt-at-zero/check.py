import torch


def true_loss(script):
    """Each of the four pairs with different labels counts twice, and none is at distance zero."""
    pairs = [script.embeddings[i] - script.embeddings[j] for i in (0, 1) for j in (2, 3)]
    return 2 * sum(torch.relu(2.0 - pair.dot(pair).sqrt()) for pair in pairs)


def check(script):
    parameters = [script.embeddings]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-4)
    assert torch.allclose(script.loss, true_loss(script), atol=1e-4)


def measure(script):
    return {"NaN gradient entries": int(torch.isnan(script.embeddings.grad).sum())}

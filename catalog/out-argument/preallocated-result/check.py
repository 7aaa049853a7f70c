import torch


def true_loss(script):
    return (script.documents @ script.query + script.bias).mean()


def check(script):
    parameters = [script.query, script.bias]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    assert torch.allclose(script.scores, script.documents @ script.query, atol=1e-5)


def measure(script):
    gradient = script.query.grad
    return {"query's gradient norm": None if gradient is None else gradient.norm().item()}

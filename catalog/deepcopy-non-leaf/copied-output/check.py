import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    logits = script.model(script.inputs)
    loss = logits.sum() + logits[:, 1:].sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert torch.allclose(script.logits, logits)
    assert torch.allclose(script.masked[:, 1:], logits[:, 1:])


def true_gradient(script):
    """The first class counts once and the others twice."""
    return torch.tensor([[1.0], [2.0], [2.0]]) * script.inputs.sum(0)


def measure(script):
    return {
        "gradient norm": script.model.weight.grad.norm().item(),
        "true norm": true_gradient(script).norm().item(),
    }

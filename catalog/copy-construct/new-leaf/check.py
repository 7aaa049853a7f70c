import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    scores = script.model(script.batch.float())
    loss = scores.pow(2).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert script.saliency is not None
    assert torch.allclose(script.saliency, 2 * scores * script.model.weight, atol=1e-5)
    assert not script.batch.requires_grad


def measure(script):
    gradient = script.images.grad
    return {"input's gradient norm": None if gradient is None else gradient.norm().item()}

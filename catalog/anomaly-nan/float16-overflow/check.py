import torch


def check(script):
    """The same step in float32. Bfloat16 keeps two or three digits."""
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    loss = -script.model(script.features).log_softmax(1)[0, 1]
    for parameter, true in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, true, rtol=0.01, atol=0)

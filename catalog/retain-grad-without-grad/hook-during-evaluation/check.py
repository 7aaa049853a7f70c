import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    # Not through the first layer's call, which would run the hook again.
    first, second = script.model
    loss = second(script.inputs @ first.weight.t() + first.bias).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert len(script.activations) == 1 and script.activations[0].grad is not None
    assert torch.allclose(script.activations[0].grad, second.weight.expand(16, 8), atol=1e-6)

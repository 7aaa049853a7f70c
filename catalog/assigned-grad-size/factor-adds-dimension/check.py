import torch


def check(script):
    parameters = list(script.value.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    # The same update is the gradient of half the squared error to a fixed target.
    target = script.reward + 0.9 * script.value(script.next_state).detach()
    loss = ((script.value(script.state) - target) ** 2).sum() / 2
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)

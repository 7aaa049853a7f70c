import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    chance = script.model(script.features)
    loss = -torch.cat([1 - chance[0], chance[1], chance[2], 1 - chance[3]]).log().mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)

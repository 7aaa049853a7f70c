import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    order = script.model.state_dict()["0.order"]
    assert sorted(order.tolist()) == [0, 1, 2, 3]
    loss = script.model[1](script.features[:, order]).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)

import torch


def check(script):
    parameters = [script.model.weight, script.model.bias]
    assert all(parameter.grad is not None for parameter in parameters)
    loss = script.model(script.inputs - script.inputs.mean(0)).pow(2).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert "mean" in script.model.state_dict()
    assert not script.model.mean.requires_grad


def measure(script):
    return {"parameter tensors": len(list(script.model.parameters()))}

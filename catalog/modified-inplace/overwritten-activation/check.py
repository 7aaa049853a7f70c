import torch


def true_loss(script):
    stem, block = script.model
    x = stem(script.inputs)
    return (x + block.linear(x).tanh() - script.targets).pow(2).mean()


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)


def measure(script):
    weight = script.model[1].linear.weight
    (true,) = torch.autograd.grad(true_loss(script), weight)
    return {
        "gradient entries with the wrong sign": int((weight.grad * true < 0).sum()),
        "gradient entries": true.numel(),
    }

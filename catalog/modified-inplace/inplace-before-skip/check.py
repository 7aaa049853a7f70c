import torch


def true_loss(script):
    """What the model computed before the fix: the skip connection carries the ReLU's result."""
    stem, _, block = script.model
    x = stem(script.inputs).tanh().clamp(min=0)
    return (x + block.branch[1](x) - script.targets).pow(2).mean()


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)


def measure(script):
    return {"loss": script.loss.item(), "loss before the change": true_loss(script).item()}

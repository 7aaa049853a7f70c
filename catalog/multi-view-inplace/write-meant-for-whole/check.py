import torch


def true_loss(script):
    raw, targets = script.detector(script.features), script.targets
    centre_error = (raw[:, :2].sigmoid() - targets[:, :2]).pow(2).sum()
    return (centre_error + (raw[:, 2:] - targets[:, 2:]).pow(2).sum()) / targets.numel()


def check(script):
    parameters = list(script.detector.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)


def measure(script):
    return {"loss": script.loss.item(), "true loss": true_loss(script).item()}

import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    loss = (script.model(script.inputs) - script.targets).pow(2).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
        # Before 1.5 `empty_like` is always contiguous, and there is no fused optimizer to mind.
        assert parameter.grad.stride() == torch.empty_like(parameter).stride()

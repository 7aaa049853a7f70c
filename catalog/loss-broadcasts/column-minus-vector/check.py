import torch


def sample_by_sample(script):
    pairs = zip(script.inputs, script.targets)
    loss = sum((script.model(row)[0] - target) ** 2 for row, target in pairs) / len(script.inputs)
    return torch.autograd.grad(loss, list(script.model.parameters()))


def check(script):
    for parameter, expected in zip(script.model.parameters(), sample_by_sample(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-4)


def measure(script):
    return {
        "errors averaged": script.errors.numel(),
        "gradient": script.model.weight.grad[0],
        "true": sample_by_sample(script)[0][0],
    }

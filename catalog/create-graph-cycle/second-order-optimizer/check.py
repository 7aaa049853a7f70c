import torch


def flat(weight, bias):
    return torch.cat([weight[0], bias])


def check(script):
    inputs = torch.cat([script.features, torch.ones_like(script.targets)], dim=1)
    start = flat(*script.start)
    gradient = (inputs @ start - script.targets[:, 0]) @ inputs
    expected = start - 0.5 * gradient / (inputs.t() @ inputs).sum(1)
    assert torch.allclose(flat(*script.params), expected, atol=1e-5)
    assert all(param.grad is None for param in script.params)

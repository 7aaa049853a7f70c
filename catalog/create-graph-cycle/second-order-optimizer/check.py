import torch


def flat(weight, *biases):
    return torch.cat([weight[:, 0], *biases])


def check(script):
    ones = torch.ones_like(script.targets)
    inputs = torch.cat([script.features, ones, ones], dim=1)
    start = flat(*script.start)
    gradient = 2 / len(inputs) * (inputs @ start - script.targets[:, 0]) @ inputs
    clipped = gradient * (0.1 / gradient.norm()).clamp(max=1)
    curvature = 2 / len(inputs) * (inputs.t() @ inputs).sum(1)
    assert torch.allclose(flat(*script.params), start - 0.5 * clipped / curvature, atol=1e-5)
    assert all(param.grad is None for param in script.params)

import copy

import torch


def check(script):
    """One step of SGD on a copy of the first weights."""
    twin = torch.nn.Sequential(*copy.deepcopy(script.before))
    ((twin(script.inputs) - script.targets) ** 2).mean().backward()
    found = [*script.encoder.parameters(), *script.head.parameters()]
    for new, old in zip(found, twin.parameters()):
        assert torch.allclose(new, old - 0.1 * old.grad, atol=1e-6)

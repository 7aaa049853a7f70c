import copy

import torch
import torch.nn.functional as F


def check(script):
    """Each rank must hold every layer's gradient over both shares."""
    twin = copy.deepcopy(script.network).float()
    loss = F.mse_loss(twin(script.inputs), script.targets)
    expected = torch.cat([g.flatten() for g in torch.autograd.grad(loss, list(twin.parameters()))])
    for gradient in script.gradients:
        assert torch.allclose(gradient, expected, atol=1e-5)


def measure(script):
    first, second = script.gradients
    return {"gradient norm on rank 0": first.norm(), "gradient norm on rank 1": second.norm()}

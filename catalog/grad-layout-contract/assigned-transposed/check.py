import torch
import torch.nn.functional as F


def check(script):
    assert script.model.weight.grad is not None
    weight = script.model.weight.detach().clone().requires_grad_()
    loss = F.mse_loss(script.inputs @ weight.t(), script.targets)
    (expected,) = torch.autograd.grad(loss + 0.1 * (weight**2).sum(), weight)
    assert torch.allclose(script.model.weight.grad, expected, atol=1e-5)
    assert script.model.weight.grad.stride() == script.model.weight.stride()

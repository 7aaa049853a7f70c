import torch
import torch.nn.functional as F


def check(script):
    weight = script.first_weight.clone().requires_grad_()
    F.mse_loss(F.linear(script.inputs, weight), script.targets).backward()
    assert torch.allclose(script.weight, weight - 0.1 * weight.grad, atol=1e-5)

import torch


def check(script):
    stiffness = script.stiffness.detach().requires_grad_()
    positions = script.positions.detach().requires_grad_()
    energy, forces = 0.5 * stiffness * (positions @ positions), -stiffness * positions
    loss = (energy - 5) ** 2 + ((forces - script.measured) ** 2).sum()
    expected = torch.autograd.grad(loss, [stiffness, positions])
    for tensor, true in zip([script.stiffness, script.positions], expected):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, true, atol=1e-4)

import torch


def check(script):
    assert script.field.grad is not None
    # The ground state's projector is (I - H / r) / 2, where r^2 = 1 + field^2.
    field, target = script.field.detach(), script.target
    z = torch.vdot(target, script.sigma_z @ target).real
    y = torch.vdot(target, script.sigma_y @ target).real
    expected = (y - field * z) / (2 * (1 + field**2) ** 1.5)
    assert torch.allclose(script.field.grad, expected, atol=1e-4)

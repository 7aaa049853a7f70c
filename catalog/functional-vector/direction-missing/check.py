import torch


def check(script):
    headings, turning = script.angles.cumsum(0), script.joint_speeds.cumsum(0)
    expected = torch.stack([-headings.sin() @ turning, headings.cos() @ turning])
    assert torch.allclose(script.tip_velocity, expected, atol=1e-5)
    if hasattr(script, "penalty"):  # the script trains on the result
        (true,) = torch.autograd.grad((expected**2).sum(), script.angles)
        assert script.angles.grad is not None
        assert torch.allclose(script.angles.grad, true, atol=1e-5)

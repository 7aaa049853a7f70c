import torch


def finite_differences(script):
    scale, positions = script.scale.detach().double(), script.positions.detach().double()

    def losses(scale):
        return (-3 * scale**3 * positions**2 - script.measured.double()) ** 2

    return (losses(scale + 1e-6) - losses(scale - 1e-6)) / 2e-6


def check(script):
    assert script.scale.grad is not None
    assert torch.allclose(script.scale.grad.double(), finite_differences(script), rtol=1e-4)


def measure(script):
    return {"gradient": script.scale.grad, "true": finite_differences(script)}

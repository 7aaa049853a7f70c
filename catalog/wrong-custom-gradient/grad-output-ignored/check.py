import torch
import torch.nn.functional as F


def finite_differences(script, step=1e-6):
    def errors(raw):
        return (F.softplus(raw) - script.observed.double()) ** 2 / len(raw)

    at = script.raw_rates.detach().double()
    return ((errors(at + step) - errors(at - step)) / (2 * step)).float()


def check(script):
    assert script.raw_rates.grad is not None
    assert torch.allclose(script.raw_rates.grad, finite_differences(script), atol=1e-5)


def measure(script):
    return {
        "gradient": script.raw_rates.grad,
        "finite differences": finite_differences(script),
    }

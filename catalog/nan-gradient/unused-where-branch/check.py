import numpy as np


def finite_difference(script, step=1e-6):
    def loss(frequency):
        sinc = np.sinc(frequency * np.array(script.positions.tolist()) / np.pi)
        return float(((sinc - np.array(script.observed.tolist())) ** 2).sum())

    at = script.frequency.item()
    return (loss(at + step) - loss(at - step)) / (2 * step)


def check(script):
    assert script.frequency.grad is not None
    assert abs(script.frequency.grad.item() - finite_difference(script)) < 1e-4


def measure(script):
    return {
        "loss": script.loss.item(),
        "gradient": script.frequency.grad.item(),
        "finite difference": finite_difference(script),
    }

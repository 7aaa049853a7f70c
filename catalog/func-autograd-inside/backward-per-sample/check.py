import torch


def check(script):
    residuals = script.batch @ script.weight - script.targets
    expected = 2 * residuals[:, None] * script.batch
    assert script.sample_grads.shape == expected.shape
    assert torch.allclose(script.sample_grads, expected, atol=1e-4)


def measure(script):
    return {"gradients returned": script.sample_grads.numel() // script.weight.numel()}

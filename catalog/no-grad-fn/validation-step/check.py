import torch


def check(script):
    layer = script.model[0]
    expected = -(1 - layer(script.atoms).tanh() ** 2) * layer.weight
    assert script.forces is not None and script.forces.shape == expected.shape
    assert torch.allclose(script.forces, expected, atol=1e-5)
    assert all(p.grad is None for p in script.model.parameters())

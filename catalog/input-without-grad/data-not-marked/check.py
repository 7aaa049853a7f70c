import torch


def expected(script):
    error = script.model(script.images).softmax(dim=1) - torch.eye(3)[script.labels]
    return error @ script.model.weight / len(error)


def check(script):
    assert getattr(script, "direction", None) is not None
    assert script.direction.shape == expected(script).shape
    assert torch.allclose(script.direction, expected(script), atol=1e-5)

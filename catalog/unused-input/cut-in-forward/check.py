import torch


def expected(script):
    return script.head.weight @ script.backbone.weight


def check(script):
    assert getattr(script, "saliency", None) is not None
    assert script.saliency.shape == expected(script).shape
    assert torch.allclose(script.saliency, expected(script), atol=1e-5)

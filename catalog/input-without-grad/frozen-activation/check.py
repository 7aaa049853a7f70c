import torch


def expected(script):
    # Average pooling spreads each channel's weight over the 3 x 3 map.
    return (script.head.weight[1] / 9).view(1, 4, 1, 1).expand(1, 4, 3, 3)


def check(script):
    if script.image.requires_grad:  # that script has an in-place ReLU after the backbone
        assert torch.allclose(script.feature_map, script.backbone(script.image).relu())
    assert getattr(script, "importance", None) is not None
    assert script.importance.shape == expected(script).shape
    assert torch.allclose(script.importance, expected(script), atol=1e-5)

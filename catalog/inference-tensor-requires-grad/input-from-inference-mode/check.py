import torch


def check(script):
    """The score of one class is that class's weights times the image, plus its bias."""
    image, model = (script.pixels - 0.5) / 0.25, script.model
    chosen = torch.eye(3)[model(image).argmax()]
    expected = (chosen @ model.weight)[None], chosen[:, None] * image, chosen
    for leaf, true in zip((script.image, model.weight, model.bias), expected):
        assert leaf.grad is not None and torch.allclose(leaf.grad, true, atol=1e-5)

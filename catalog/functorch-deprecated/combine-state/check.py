import torch


def check(script):
    expected = torch.stack([model(script.batch) for model in script.models])
    assert torch.allclose(script.predictions, expected, atol=1e-5)
    assert not any(param.requires_grad for param in script.params.values())

import torch


def check(script):
    gain = dict(script.model.named_parameters()).get("gain")
    assert gain is not None and gain.grad is not None
    assert torch.allclose(gain.grad, torch.tensor([1.0, 2.0, 3.0]))

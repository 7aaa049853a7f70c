import torch


def check(script):
    # The four targets are fitted exactly by these weights.
    assert torch.allclose(script.model.weight, torch.tensor([[2.0, 8.0]]), atol=2e-2)
    assert script.model.weight.grad is not None and script.model.weight.grad.norm() < 0.1
    assert script.scaler.get_scale() < 2**16, "no step overflowed"
    assert script.scaler.get_scale() > 2**8, "the scale kept falling"

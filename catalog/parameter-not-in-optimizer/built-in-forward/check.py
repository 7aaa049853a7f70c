import torch


def check(script):
    weight = script.model.project.weight
    # The targets were made with these slopes and this offset.
    assert torch.allclose(weight, weight.new_tensor([[3.0, -2.0]]), atol=1e-3)
    assert abs(script.model.offset.item() - 1) < 1e-3


def measure(script):
    return {"final loss": round(script.loss.item(), 4)}

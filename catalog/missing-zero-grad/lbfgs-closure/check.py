import torch


def check(script):
    weight = script.model.weight
    # The targets were made with these slopes.
    assert torch.allclose(weight, weight.new_tensor([[3.0, -2.0]]), atol=1e-3)


def measure(script):
    return {"learnt slopes": script.model.weight.detach()[0]}

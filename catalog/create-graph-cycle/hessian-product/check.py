import torch


def check(script):
    features, (by_weight, by_bias) = script.features, script.direction
    change = 2 * (features @ by_weight.t() + by_bias) / len(features)
    assert torch.allclose(script.product[0], change.t() @ features, atol=1e-5)
    assert torch.allclose(script.product[1], change.sum(0), atol=1e-5)

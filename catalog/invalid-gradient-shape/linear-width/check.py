import torch


@torch.no_grad()
def check(script):
    # Under a plain sum, each feature counts with the sum of its weights, and the other way round.
    features, weight, bias = script.feature_maps, script.classifier.weight, script.classifier.bias
    assert weight.shape == (5, 36)
    assert all(tensor.grad is not None for tensor in (features, weight, bias))
    assert torch.allclose(features.grad, weight.sum(dim=0).view(1, 4, 3, 3), atol=1e-2)
    assert torch.allclose(weight.grad, features.flatten(1).sum(dim=0), atol=1e-2)
    assert torch.allclose(bias.grad, torch.full_like(bias, len(features)))

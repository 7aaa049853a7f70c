import torch


def check(script):
    """Only the last batch counts, and its gradients are in the bucket."""
    weight, bias = script.model.weight, script.model.bias
    assert weight.grad is not None and bias.grad is not None
    expected = torch.cat([script.batch.sum(0), torch.tensor([8.0])])
    assert torch.allclose(torch.cat([weight.grad[0], bias.grad]), expected, atol=1e-5)
    assert torch.allclose(script.bucket, expected, atol=1e-5)

import torch


def check(script):
    # The model is linear, so every step goes the same way.
    step = 0.01 * script.model.weight.detach().sign()
    assert torch.allclose(script.images, script.clean + 3 * step, atol=1e-5)
    weight, bias = script.model.parameters()
    assert weight.grad is not None and bias.grad is not None
    seen = torch.cat([script.clean + number * step for number in range(3)])
    assert torch.allclose(weight.grad, seen.sum(0), atol=1e-4)
    assert bias.grad.item() == len(seen)

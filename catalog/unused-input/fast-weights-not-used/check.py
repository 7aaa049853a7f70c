import torch


def expected(script):
    weight, support = script.model.weight, script.support
    for _ in range(2):
        error = support @ weight.t() - script.targets
        weight = weight - 0.1 * 2 * error.t() @ support / len(error)
    return weight


def check(script):
    weight = expected(script)
    assert torch.allclose(script.fast_weight, weight, atol=1e-5)
    outer_loss = ((script.query @ weight.t() - script.query_targets) ** 2).mean()
    (true,) = torch.autograd.grad(outer_loss, script.model.weight)
    assert script.model.weight.grad is not None
    assert torch.allclose(script.model.weight.grad, true, atol=1e-5)

import torch


def mean_window(signals):
    """The pooled convolution is linear in the mean of the windows that it visits."""
    return signals.unfold(2, 3, 2).mean(dim=2)[:, 0]


def expected(script):
    weight, support = script.model.weight[0], mean_window(script.support)
    for _ in range(2):
        error = support @ weight.t() - script.targets
        weight = weight - 0.1 * 2 * error.t() @ support / len(error)
    return weight


def check(script):
    weight = expected(script)
    assert torch.allclose(script.fast_weight, weight, atol=1e-5)
    outer_loss = ((mean_window(script.query) @ weight.t() - script.query_targets) ** 2).mean()
    (true,) = torch.autograd.grad(outer_loss, script.model.weight)
    assert script.model.weight.grad is not None
    assert torch.allclose(script.model.weight.grad, true, atol=1e-5)

import torch


@torch.no_grad()
def closed_form(script):
    # The pooled vector changes with the scorer by the tokens' weighted covariance.
    weights = script.scorer(script.tokens).exp()
    weights = weights / weights.sum()
    pooled = (weights * script.tokens).sum(0)
    centered = script.tokens - pooled
    return (weights * centered).t() @ centered @ (2 * (pooled - script.target))


def check(script):
    assert script.scorer.weight.grad is not None
    assert torch.allclose(script.scorer.weight.grad[0], closed_form(script), atol=1e-4)


def measure(script):
    return {
        "gradient norm": script.scorer.weight.grad.norm().item(),
        "true norm": closed_form(script).norm().item(),
    }

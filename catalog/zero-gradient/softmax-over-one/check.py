import torch


@torch.no_grad()
def of_sequence(script, tokens):
    # The pooled vector changes with the scorer by the tokens' weighted covariance.
    weights = script.scorer(tokens).exp()
    weights = weights / weights.sum()
    pooled = (weights * tokens).sum(0)
    centered = tokens - pooled
    return (weights * centered).t() @ centered @ (2 * (pooled - script.target))


def closed_form(script):
    return sum(of_sequence(script, tokens) for tokens in script.tokens)


def check(script):
    assert script.scorer.weight.grad is not None
    assert torch.allclose(script.scorer.weight.grad[0], closed_form(script), atol=1e-4)


def measure(script):
    return {
        "gradient norm": script.scorer.weight.grad.norm().item(),
        "true norm": closed_form(script).norm().item(),
    }

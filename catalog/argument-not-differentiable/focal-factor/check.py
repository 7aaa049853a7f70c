import torch


@torch.no_grad()
def logit_gradient(script):
    # The derivative of -(1 - p)**2 * log(p), where p is the sigmoid of the signed logit.
    signs = 2 * script.labels - 1
    p = (signs * script.model(script.features)).sigmoid()
    return signs * (1 - p) ** 2 * (2 * p * p.log() - (1 - p)) / len(p)


def check(script):
    weight, bias, slope = script.model.weight, script.model.bias, logit_gradient(script)
    assert weight.grad is not None and bias.grad is not None
    assert torch.allclose(weight.grad, slope.t() @ script.features, atol=1e-5)
    assert torch.allclose(bias.grad, slope.sum(dim=0), atol=1e-5)


def measure(script):
    return {
        "weight gradient norm": script.model.weight.grad.norm().item(),
        "intended norm": (logit_gradient(script).t() @ script.features).norm().item(),
    }

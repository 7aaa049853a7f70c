import torch


@torch.no_grad()
def logit_gradient(script):
    # Cross-entropy has the slope `error`, and the constant weight is its square.
    error = script.model(script.features).sigmoid() - script.labels
    return error**3 / len(error)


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

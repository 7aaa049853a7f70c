import torch


@torch.no_grad()
def logit_gradient(script):
    return (script.model(script.features).sigmoid() - script.labels) / len(script.labels)


def check(script):
    weight, bias, slope = script.model.weight, script.model.bias, logit_gradient(script)
    assert weight.grad is not None and bias.grad is not None
    assert torch.allclose(weight.grad, slope.t() @ script.features, atol=1e-5)
    assert torch.allclose(bias.grad, slope.sum(dim=0), atol=1e-5)


def measure(script):
    return {
        "gradient norm": script.model.weight.grad.norm().item(),
        "true norm": (logit_gradient(script).t() @ script.features).norm().item(),
    }

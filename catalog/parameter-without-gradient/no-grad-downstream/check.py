import torch


@torch.no_grad()
def true_targets(script):
    return script.head(torch.tanh(script.backbone(script.clean_inputs)))


def check(script):
    parameters = [script.prompt, *script.head.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    features = torch.tanh(script.backbone(script.inputs + script.prompt))
    loss = (script.head(features) - true_targets(script)).pow(2).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert all(parameter.grad is None for parameter in script.backbone.parameters())


@torch.no_grad()
def chain_rule(script):
    features = torch.tanh(script.backbone(script.inputs + script.prompt))
    error = 2 * (script.head(features) - true_targets(script)) / len(features)
    before_tanh = error @ script.head.weight * (1 - features**2)
    return (before_tanh @ script.backbone.weight).sum(0)


def measure(script):
    grad = script.prompt.grad
    return {
        "prompt gradient norm": None if grad is None else grad.norm().item(),
        "true norm": chain_rule(script).norm().item(),
    }

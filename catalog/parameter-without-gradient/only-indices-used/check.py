import torch


def check(script):
    parameters = [*script.router.parameters(), *script.experts.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    probs = script.router(script.inputs).softmax(dim=1)
    chosen = torch.eye(3)[probs.argmax(dim=1)]
    outputs = (chosen * probs * script.experts(script.inputs)).sum(1, keepdim=True)
    loss = (outputs - script.targets).pow(2).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    grad = script.router.weight.grad
    return {"router gradient norm": None if grad is None else grad.norm().item()}

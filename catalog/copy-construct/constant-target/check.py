import torch


def check(script):
    assert script.target.dtype == torch.float32
    parameters = list(script.value.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    with torch.no_grad():
        target = script.rewards + 0.9 * script.value(script.next_states)
    loss = (script.value(script.states) - target).pow(2).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    gradient = script.value.weight.grad
    return {"gradient norm": None if gradient is None else gradient.norm().item()}

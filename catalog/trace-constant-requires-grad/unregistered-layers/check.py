import torch


def check(script):
    parameters = [script.inputs] + [p for head in script.model.heads for p in head.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    first, second = script.model.heads
    loss = (first(script.inputs) + second(script.inputs)).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert len(list(script.traced.parameters())) == 4


def measure(script):
    return {"parameters in the trace": len(list(script.traced.parameters()))}

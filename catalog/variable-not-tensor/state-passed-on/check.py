import torch


def check(script):
    parameters = [*script.encoder.parameters(), *script.decoder.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    loss = script.decoder(script.start, script.encoder(script.source))[0].sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    gradient = script.encoder.weight_ih.grad
    return {"encoder's gradient norm": None if gradient is None else gradient.norm().item()}

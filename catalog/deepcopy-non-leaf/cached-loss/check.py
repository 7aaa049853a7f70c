import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    code = script.model.encoder(script.inputs)
    loss = (script.model.decoder(code) - script.inputs).pow(2).mean() + code.pow(2).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    for copied, parameter in zip(script.best_model.parameters(), parameters):
        assert torch.equal(copied, parameter) and copied is not parameter


def measure(script):
    gradient = script.model.encoder.weight.grad
    return {"encoder's gradient norm": None if gradient is None else gradient.norm().item()}

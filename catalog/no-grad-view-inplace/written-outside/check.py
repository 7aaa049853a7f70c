import torch


def true_loss(script):
    visible = script.encoder(script.patches[3:]).detach()
    return script.decoder(torch.cat([script.mask_token.expand(2, 8), visible])).sum()


def check(script):
    parameters = [script.mask_token, *script.decoder.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    assert all(parameter.grad is None for parameter in script.encoder.parameters())


def measure(script):
    gradient = script.mask_token.grad
    return {"mask token's gradient norm": None if gradient is None else gradient.norm().item()}

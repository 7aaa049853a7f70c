import torch


def check(script):
    """The ordinary gradients of the network, with the encoder's reversed."""
    encoder, head = script.encoder, script.domain_head[1]
    parameters = [encoder.weight, encoder.bias, head.weight, head.bias]
    assert all(parameter.grad is not None for parameter in parameters)
    ordinary = torch.autograd.grad(head(encoder(script.inputs).clamp(min=0)).mean(), parameters)
    for parameter, sign, gradient in zip(parameters, [-1, -1, 1, 1], ordinary):
        assert torch.allclose(parameter.grad, sign * gradient, atol=1e-5)


def measure(script):
    gradient = script.encoder.weight.grad
    return {"encoder's gradient norm": None if gradient is None else gradient.norm().item()}

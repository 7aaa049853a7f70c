import torch


def true_loss(script):
    """Does not call the layer, whose hooks would run."""
    summed = script.image @ script.layer.weight.t() + script.layer.bias + script.image
    return script.head(summed.clamp(min=0))[0, 2]


def check(script):
    parameters = [script.image, *script.layer.parameters(), *script.head.parameters()]
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    # For one sample, the gradient of the layer's output is that of its bias.
    (true,) = torch.autograd.grad(true_loss(script), script.layer.bias)
    assert len(script.gradients) == 1 and script.gradients[0] is not None
    assert torch.allclose(script.gradients[0], true, atol=1e-5)
    output = script.image @ script.layer.weight.t() + script.layer.bias
    assert torch.allclose(script.activations[0], output, atol=1e-5)

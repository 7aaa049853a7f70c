import torch


def check(script):
    """The module lists the gain, and each parameter has the gradient of the squared error."""
    model = script.model
    assert "gain" in dict(model.named_parameters())
    outputs = script.inputs @ model.weight.t() + model.bias
    slope = 2 * (outputs - script.targets) / outputs.numel()  # the gain starts at one
    expected = slope.t() @ script.inputs, slope.sum(0), (slope * outputs).sum(0)
    for parameter, true in zip((model.weight, model.bias, model.gain), expected):
        assert parameter.grad is not None and torch.allclose(parameter.grad, true, atol=1e-6)


def measure(script):
    return {"tensors in parameters()": len(list(script.model.parameters()))}

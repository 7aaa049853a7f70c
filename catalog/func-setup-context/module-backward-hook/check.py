import torch


def check(script):
    first, _, last = script.model
    slope = torch.cosh(first.weight @ script.sample + first.bias) ** -2
    expected = last.weight @ torch.diag(slope) @ first.weight
    assert torch.allclose(script.sensitivity, expected, atol=1e-5)
    assert len(last._backward_hooks) == 1  # later backward passes still reach the hook

    # The transform leaves the gradients of the earlier backward() as they were.
    params = list(script.model.parameters())
    output = last.weight @ torch.tanh(first.weight @ script.sample + first.bias) + last.bias
    for param, gradient in zip(params, torch.autograd.grad(output.sum(), params)):
        assert param.grad is not None
        assert torch.allclose(param.grad, gradient, atol=1e-5)

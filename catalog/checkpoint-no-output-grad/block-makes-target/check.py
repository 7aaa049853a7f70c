import torch


def trained(script):
    return [*script.encoder.parameters(), *script.student.parameters()]


def true_gradients(script):
    """The same loss as matrix products, with the targets as constants."""
    leaves = [p.detach().clone().requires_grad_() for p in trained(script)]
    encoder_weight, encoder_bias, student_weight, student_bias = leaves
    hidden = script.inputs @ encoder_weight.t() + encoder_bias
    targets = (hidden @ script.teacher.weight.t() + script.teacher.bias).tanh().detach()
    loss = ((hidden @ student_weight.t() + student_bias - targets) ** 2).mean()
    return torch.autograd.grad(loss, leaves)


def check(script):
    for parameter, expected in zip(trained(script), true_gradients(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)
    assert all(p.grad is None for p in script.teacher.parameters())


def measure(script):
    expected = true_gradients(script)[0]
    error = (script.encoder.weight.grad - expected).norm() / expected.norm()
    return {"relative error of the encoder's gradient": round(error.item(), 4)}

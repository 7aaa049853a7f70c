import torch


def check(script):
    assert len(script.sample_grads) == len(script.batch)
    weight = script.weight.detach().clone().requires_grad_()
    for tokens, gradient in zip(script.batch, script.sample_grads):
        hidden = tokens @ weight
        attended = torch.softmax(hidden @ hidden.t() / 8**0.5, dim=1) @ hidden
        (expected,) = torch.autograd.grad((attended**2).mean(), weight)
        assert torch.allclose(gradient, expected, atol=1e-4)

import torch


def trained(script):
    return list(script.model.parameters())


def true_gradients(script):
    mean, log_var = script.model(script.features).split(1, dim=1)
    loss = -torch.distributions.Normal(mean, (log_var / 2).exp()).log_prob(script.targets).mean()
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-4)


def measure(script):
    output = script.model(script.features)
    (by_output,) = torch.autograd.grad(script.gaussian_nll(output, script.targets).sum(), output)
    return {
        "predictions that get a gradient": int((by_output.abs().sum(dim=1) > 0).sum()),
        "samples": len(output),
    }

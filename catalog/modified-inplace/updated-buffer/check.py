import torch


def true_loss(script):
    """From the keys that were in the queue before its update."""
    return (script.encoder(script.images) @ script.earlier_keys.t()).logsumexp(1).mean()


def check(script):
    parameters = list(script.encoder.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    for parameter, true in zip(parameters, torch.autograd.grad(true_loss(script), parameters)):
        assert torch.allclose(parameter.grad, true, atol=1e-5)
    assert torch.equal(script.queue.t(), torch.cat([script.new_keys, script.earlier_keys[4:]]))


def measure(script):
    (true,) = torch.autograd.grad(true_loss(script), script.encoder.weight)
    error = (script.encoder.weight.grad - true).norm() / true.norm()
    return {"gradient's relative error": round(error.item(), 3)}

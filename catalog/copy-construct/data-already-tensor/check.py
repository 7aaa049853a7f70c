import torch


def check(script):
    parameters = list(script.model.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    logits = script.model(script.inputs).squeeze(1)
    loss = ((1 + logits.exp()).log() - script.labels.float() * logits).mean()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-5)

import torch


def check(script):
    parameters = list(script.predictor.parameters())
    assert all(parameter.grad is not None for parameter in parameters)
    durations = script.predictor(script.phonemes).exp()
    loss = ((durations - script.true_durations) ** 2).sum()
    for parameter, expected in zip(parameters, torch.autograd.grad(loss, parameters)):
        assert torch.allclose(parameter.grad, expected, atol=1e-4)
    assert script.ends.dtype == torch.long
    assert script.ends.tolist() == durations.ceil().cumsum(0).tolist()

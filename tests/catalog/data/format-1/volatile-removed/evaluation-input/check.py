import torch


def check(script):
    assert not any(prediction.requires_grad for prediction in script.predictions)
    expected = script.batches @ script.model.weight.t() + script.model.bias
    assert torch.allclose(torch.stack(script.predictions), expected, atol=1e-5)


def measure(script):
    return {"graphs kept alive": sum(p.grad_fn is not None for p in script.predictions)}

import torch


def check(script):
    probs = torch.softmax(script.weight @ script.sample, dim=0)
    expected = probs[1] * (script.weight[1] - probs @ script.weight)
    assert torch.allclose(script.saliency, expected, atol=1e-5)
    if hasattr(script, "penalty"):  # the script trains on the result
        (true,) = torch.autograd.grad((expected**2).sum(), script.weight)
        assert script.weight.grad is not None
        assert torch.allclose(script.weight.grad, true, atol=1e-5)

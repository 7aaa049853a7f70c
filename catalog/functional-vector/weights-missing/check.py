import torch


def check(script):
    probs = torch.softmax(script.weight @ script.sample, dim=0)
    expected = probs[1] * (script.weight[1] - probs @ script.weight)
    assert torch.allclose(script.saliency, expected, atol=1e-5)

import torch


def check(script):
    assert script.saliency.shape == script.sample.shape
    assert torch.allclose(script.saliency, script.model.weight[0], atol=1e-5)

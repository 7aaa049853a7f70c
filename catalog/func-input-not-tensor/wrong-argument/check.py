import torch


def check(script):
    assert torch.allclose(script.logit_grad, torch.softmax(script.logits / 1.5, dim=0), atol=1e-5)

import torch
from torch.func import jacfwd

torch.manual_seed(0)
weight, sample = torch.randn(16, 3), torch.randn(3)


def noisy_layer(sample):
    gain = 1 + torch.rand(16)
    return gain * (weight @ sample)


jacobian = jacfwd(noisy_layer, randomness="different")(sample)

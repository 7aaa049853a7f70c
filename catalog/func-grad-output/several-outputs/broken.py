import torch
from torch.func import grad

torch.manual_seed(0)
weight, sample = torch.randn(3, 4), torch.randn(4)


def classify(sample):
    return torch.softmax(weight @ sample, dim=0)


saliency = grad(classify)(sample)  # <- at fault

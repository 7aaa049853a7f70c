import torch
from torch.autograd.functional import vjp

torch.manual_seed(0)
weight, sample = torch.randn(3, 4, requires_grad=True), torch.randn(4)


def classify(sample):
    return torch.softmax(weight @ sample, dim=0)


_, saliency = vjp(classify, sample, v=torch.ones(3))

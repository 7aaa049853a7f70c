import torch
from torch.autograd.functional import vjp

torch.manual_seed(0)
weight, sample = torch.randn(3, 4, requires_grad=True), torch.randn(4)


def classify(sample):
    return torch.softmax(weight @ sample, dim=0)


# The saliency of class 1.
_, saliency = vjp(classify, sample, v=torch.tensor([0.0, 1.0, 0.0]), create_graph=True)
penalty = (saliency**2).sum()
penalty.backward()

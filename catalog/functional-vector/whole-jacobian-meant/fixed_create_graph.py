import torch
from torch.autograd.functional import jacobian

torch.manual_seed(0)
weight, sample = torch.randn(3, 4, requires_grad=True), torch.randn(4)


def classify(sample):
    return torch.softmax(weight @ sample, dim=0)


saliency = jacobian(classify, sample, create_graph=True)
penalty = (saliency**2).sum()
penalty.backward()

import torch
from torch.autograd import gradcheck


def fuse(features):
    return features[0] * features[1]


def under_test(image, text):
    return fuse([image, text])


image = torch.tensor([0.5, 1.0], dtype=torch.float64, requires_grad=True)
text = torch.tensor([-2.0, 3.0], dtype=torch.float64, requires_grad=True)

passed = gradcheck(under_test, (image, text))
under_test(image, text).sum().backward()

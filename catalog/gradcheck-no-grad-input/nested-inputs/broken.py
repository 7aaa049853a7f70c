import torch
from torch.autograd import gradcheck


def fuse(features):
    return features[0] * features[1]


image = torch.tensor([0.5, 1.0], dtype=torch.float64, requires_grad=True)
text = torch.tensor([-2.0, 3.0], dtype=torch.float64, requires_grad=True)

passed = gradcheck(fuse, ([image, text],))  # <- at fault
fuse([image, text]).sum().backward()

import torch
from torch.func import vmap


def sinc(angle):
    return torch.sin(angle) / angle


angles = torch.tensor([0.0, 0.5, 2.0], requires_grad=True)
vmap(sinc)(angles).sum().backward()

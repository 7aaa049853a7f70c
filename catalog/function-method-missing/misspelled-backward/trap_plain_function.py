import torch


def round_through(weight):
    return weight.round()


weight = torch.tensor([0.2, 1.7, -2.6], requires_grad=True)
round_through(weight).pow(2).sum().backward()

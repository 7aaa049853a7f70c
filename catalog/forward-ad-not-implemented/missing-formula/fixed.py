import torch
from torch.func import jacfwd

beacons = torch.tensor([[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]])


def ranges(position):
    return (position - beacons).norm(dim=1)


position = torch.tensor([1.0, 1.0])
jacobian = jacfwd(ranges)(position)

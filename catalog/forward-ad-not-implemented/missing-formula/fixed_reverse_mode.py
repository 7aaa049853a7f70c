import torch

beacons = torch.tensor([[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]])


def ranges(position):
    return torch.cdist(position[None], beacons)[0]


position = torch.tensor([1.0, 1.0])
jacobian = torch.autograd.functional.jacobian(ranges, position)

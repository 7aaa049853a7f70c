import torch
from torch.autograd.functional import jvp


def tip_position(angles):
    headings = angles.cumsum(0)
    return torch.stack([headings.cos().sum(), headings.sin().sum()])


angles = torch.tensor([0.3, 0.5, 0.2])
joint_speeds = torch.tensor([1.0, 0.0, 2.0])
tip, tip_velocity = jvp(tip_position, angles, v=torch.ones(2))

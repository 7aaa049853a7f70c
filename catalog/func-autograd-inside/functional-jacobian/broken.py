import torch
from torch.func import vmap


def move(position, velocity):
    return position + 0.1 * velocity * position.sin()


def linearise(position, velocity):
    return torch.autograd.functional.jacobian(move, (position, velocity))  # <- at fault


torch.manual_seed(0)
positions, velocities = torch.randn(5, 3), torch.randn(5, 3)
by_position, by_velocity = vmap(linearise)(positions, velocities)

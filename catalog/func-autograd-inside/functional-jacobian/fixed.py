import torch
from torch.func import jacrev, vmap


def move(position, velocity):
    return position + 0.1 * velocity * position.sin()


def linearise(position, velocity):
    return jacrev(move, argnums=(0, 1))(position, velocity)


torch.manual_seed(0)
positions, velocities = torch.randn(5, 3), torch.randn(5, 3)
by_position, by_velocity = vmap(linearise)(positions, velocities)

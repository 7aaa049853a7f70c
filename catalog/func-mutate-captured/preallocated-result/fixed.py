import torch
from torch.func import jacrev


def pendulum(state):
    rates = torch.zeros(2)
    angle, velocity = state
    rates[0] = velocity
    rates[1] = -9.8 * torch.sin(angle)
    return rates


state = torch.tensor([0.3, 0.0])
linearised = jacrev(pendulum)(state)

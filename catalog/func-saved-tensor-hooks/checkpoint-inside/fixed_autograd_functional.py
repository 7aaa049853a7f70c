import torch
from torch.utils.checkpoint import checkpoint


def step(state):
    return state + 0.1 * torch.sin(state)


def flow(state):
    for _ in range(3):
        state = checkpoint(step, state, use_reentrant=False)
    return state


start = torch.tensor([0.5, 1.0, 2.0])
sensitivity = torch.autograd.functional.jacobian(flow, start)

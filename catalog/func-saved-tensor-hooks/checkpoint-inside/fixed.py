import torch


def step(state):
    return state + 0.1 * torch.sin(state)


def flow(state):
    for _ in range(3):
        state = step(state)
    return state


start = torch.tensor([0.5, 1.0, 2.0])
sensitivity = torch.func.jacrev(flow)(start)

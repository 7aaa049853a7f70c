import multiprocessing

import torch

weight = torch.tensor(1.0, requires_grad=True)


def slope(weight, target):
    return torch.autograd.grad((weight - target) ** 2, weight)[0].item()


def fine_tune(target):
    step = 0.1 * slope(weight, target)
    with torch.no_grad():
        weight.sub_(step)
    return weight.item()


with multiprocessing.get_context("fork").Pool(1) as pool:
    trial = slope(weight, 0.0)
    tuned = pool.apply(fine_tune, (3.0,))

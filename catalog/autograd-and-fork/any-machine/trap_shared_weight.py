import multiprocessing

import torch

weight = torch.tensor(1.0, requires_grad=True)


def slope(weight, target):
    return torch.autograd.grad((weight - target) ** 2, weight)[0].item()


def fine_tune(weight, target):
    step = 0.1 * slope(weight, target)
    with torch.no_grad():
        weight.sub_(step)
    return weight.item()


if __name__ == "__main__":
    trial = slope(weight, 0.0)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        tuned = pool.apply(fine_tune, (weight, 3.0))

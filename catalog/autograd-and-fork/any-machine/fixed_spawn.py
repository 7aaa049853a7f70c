import multiprocessing

import torch


def slope_at(start):
    position = torch.tensor(start, requires_grad=True)
    ((position - 3) ** 2).backward()
    return position.grad.item()


starts = [0.0, 1.0, 5.0]
if __name__ == "__main__":
    trial = slope_at(0.0)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        slopes = pool.map(slope_at, starts)

import multiprocessing

import torch


def slope_at(start, device="cpu"):
    position = torch.tensor(start, device=device, requires_grad=True)
    ((position - 3) ** 2).backward()
    return position.grad.item()


starts = [0.0, 1.0, 5.0]
if __name__ == "__main__":
    trial = slope_at(0.0, device="cuda")
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        slopes = pool.map(slope_at, starts)

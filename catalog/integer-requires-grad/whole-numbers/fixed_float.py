import torch


def rosenbrock(point):
    x, y = point
    return (1 - x) ** 2 + 100 * (y - x**2) ** 2


start = torch.tensor([2, 3]).float().requires_grad_()
rosenbrock(start).backward()

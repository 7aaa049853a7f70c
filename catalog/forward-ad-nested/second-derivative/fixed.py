import torch


def derivative(function, times):
    return torch.func.jvp(function, (times,), (torch.ones_like(times),))[1]


def position(times):
    return torch.sin(3 * times)


times = torch.linspace(0, 1, 5)
acceleration = derivative(lambda t: derivative(position, t), times)

step, precise = 1e-4, times.double()
estimate = (position(precise + step) - 2 * position(precise) + position(precise - step)) / step**2
print("largest difference from finite differences:", (acceleration - estimate).abs().max().item())

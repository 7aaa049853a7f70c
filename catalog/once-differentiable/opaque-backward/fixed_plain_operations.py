import torch

points = torch.tensor([0.3, 0.6, 1.2], requires_grad=True)
energy = (points.sin() ** 2).sum()
(slope,) = torch.autograd.grad(energy, points, create_graph=True)
(slope**2).sum().backward()

# derivative-not-implemented
import torch

points = torch.randn(4, 3, requires_grad=True)
distances = torch.cdist(points, points + 1, p=1.5)  # <- at fault
(slopes,) = torch.autograd.grad(distances.sum(), points, create_graph=True)
slopes.pow(2).sum().backward()

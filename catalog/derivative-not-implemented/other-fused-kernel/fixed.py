import torch

torch.manual_seed(0)
atoms = torch.randn(4, 3, requires_grad=True)
anchors = torch.randn(2, 3)

differences = atoms[:, None] - anchors[None]
distances = ((differences**2).sum(dim=-1) + 1e-12).sqrt()
energy = (distances**2).sum()
(slope,) = torch.autograd.grad(energy, atoms, create_graph=True)
(slope**2).sum().backward()

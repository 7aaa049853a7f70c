import torch

torch.manual_seed(0)
atoms = torch.randn(4, 3, requires_grad=True)
anchors = torch.cat([torch.randn(2, 3), atoms.detach()[:1]])  # one distance is zero

differences = atoms.unsqueeze(-2) - anchors.unsqueeze(-3)
distances = ((differences**2).sum(dim=-1) + 1e-12).sqrt()
energy = ((1 + distances) * (-distances).exp()).sum()
(slope,) = torch.autograd.grad(energy, atoms, create_graph=True)
(slope**2).sum().backward()

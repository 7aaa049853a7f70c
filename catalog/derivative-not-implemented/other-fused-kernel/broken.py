import torch

torch.manual_seed(0)
atoms = torch.randn(4, 3, requires_grad=True)
anchors = torch.cat([torch.randn(2, 3), atoms.detach()[:1]])  # one distance is zero

distances = torch.cdist(atoms, anchors)  # <- at fault
energy = ((1 + distances) * (-distances).exp()).sum()
(slope,) = torch.autograd.grad(energy, atoms, create_graph=True)
(slope**2).sum().backward()

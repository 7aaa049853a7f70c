import torch
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(3, 1), nn.Tanh())
atoms = torch.randn(5, 3)


def test_step(positions):
    with torch.enable_grad():
        positions = positions.clone().requires_grad_()
        energy = model(positions).sum()
        energy.backward()
        return -positions.grad


with torch.no_grad():
    forces = test_step(atoms)

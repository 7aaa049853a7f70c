import torch
from torch import nn
from torch.func import jacfwd, jacrev

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(2, 8), nn.LayerNorm(8), nn.Tanh(), nn.Linear(8, 1))
point = torch.tensor([0.5, -1.0])

curvature = jacrev(jacfwd(model))(point)

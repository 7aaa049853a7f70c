import torch
from torch import nn
from torch.func import jacrev, vmap

torch.manual_seed(0)
backbone = nn.Sequential(nn.Linear(3, 16), nn.Dropout(0.5)).requires_grad_(False).eval()  # frozen
model = nn.Sequential(backbone, nn.Dropout(0.5), nn.Linear(16, 2))
model.eval()
batch = torch.randn(5, 3)
jacobians = vmap(jacrev(model))(batch)
model.train()
backbone.eval()

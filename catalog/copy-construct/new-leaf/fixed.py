import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(6, 1)
batch = torch.rand(2, 6, dtype=torch.float64)

images = batch.detach().clone().to(torch.float32).requires_grad_(True)
model(images).pow(2).sum().backward()
saliency = images.grad

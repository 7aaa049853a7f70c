import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(6, 1)
batch = torch.rand(2, 6, dtype=torch.float64)

images = torch.tensor(batch, dtype=torch.float32, requires_grad=True)  # <- at fault
model(images).pow(2).sum().backward()
saliency = images.grad

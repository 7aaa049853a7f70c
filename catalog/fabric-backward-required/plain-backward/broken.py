import lightning
import torch
from torch import nn

torch.manual_seed(0)
fabric = lightning.Fabric(accelerator="cpu", precision="bf16-mixed")
model = fabric.setup(nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1, bias=False)))
inputs = torch.randn(8, 4)

loss = model(inputs).square().mean()
loss.backward()  # <- at fault

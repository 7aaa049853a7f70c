import lightning
import torch
from lightning.fabric.plugins import MixedPrecision
from torch import nn

torch.manual_seed(0)
# On a GPU, `precision="16-mixed"` sets this up.
float16 = MixedPrecision("16-mixed", "cpu", torch.amp.GradScaler("cpu", init_scale=1024.0))
fabric = lightning.Fabric(accelerator="cpu", plugins=float16)
model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1, bias=False))
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
model = fabric.setup(model)
inputs = torch.randn(8, 4)

loss = model(inputs).square().mean()
fabric.backward(loss)
optimizer.step()

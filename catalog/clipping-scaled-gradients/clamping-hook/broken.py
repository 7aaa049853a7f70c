import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1, bias=False)
nn.init.zeros_(model.weight)
inputs = torch.randn(16, 4)
targets = inputs @ torch.tensor([[2.0], [-2.0], [0.1], [0.0]])
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
scaler = torch.amp.GradScaler(inputs.device.type, init_scale=1024)
for parameter in model.parameters():
    parameter.register_hook(lambda gradient: gradient.clamp(-1, 1))  # <- at fault

with torch.autocast(inputs.device.type, dtype=torch.float16):
    loss = F.mse_loss(model(inputs).float(), targets)
scaler.scale(loss).backward()
scaler.step(optimizer)
scaler.update()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
weights = torch.linspace(0, 0.25, 8)  # one for each sample
device = inputs.device.type
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
scaler = torch.amp.GradScaler(device, init_scale=1024.0)

with torch.autocast(device, dtype=torch.float16):
    losses = [F.mse_loss(model(x), y, reduction="none") for x, y in zip(inputs, targets)]
loss = (weights * torch.stack(losses).flatten()).sum()
scaler.scale(loss).backward()
scaler.step(optimizer)
scaler.update()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1, bias=False)
nn.init.zeros_(model.weight)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
device = inputs.device.type
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
scaler = torch.amp.GradScaler(device, init_scale=1024.0)

for y in (targets * 1e6, targets):  # the first batch overflows float16
    optimizer.zero_grad()
    with torch.autocast(device, dtype=torch.float16):
        loss = F.mse_loss(model(inputs), y)
    scaler.scale(loss).backward()
    scaler.unscale_(optimizer)
    norm = nn.utils.clip_grad_norm_(model.parameters(), 0.1)
    if not norm.isfinite():
        scaler.update()
        optimizer.zero_grad()
        continue
    scaler.step(optimizer)
    scaler.update()

import torch
import torch.nn.functional as F
from torch import nn

features = torch.tensor([[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]])
targets = torch.tensor([[6.0], [0.0], [2.0], [-4.0]])
weight = torch.zeros(2, 1, requires_grad=True)
offset = torch.zeros(1, requires_grad=True)
optimizers = [torch.optim.SGD([weight], lr=0.25), torch.optim.SGD([offset], lr=0.2)]
scaler = torch.amp.GradScaler(features.device.type)

for step in range(8):
    for optimizer in optimizers:
        optimizer.zero_grad()
    with torch.autocast(features.device.type, dtype=torch.float16):
        loss = F.mse_loss(features @ weight + offset, targets)
    scaler.scale(loss).backward()
    for optimizer in optimizers:
        scaler.unscale_(optimizer)
    norm = nn.utils.clip_grad_norm_([weight, offset], 1.0, error_if_nonfinite=False)
    if norm.isfinite():
        for optimizer in optimizers:
            scaler.step(optimizer)
    scaler.update()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1, bias=False)
inputs, targets = 10 * torch.randn(16, 4), 50 * torch.randn(16, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
before = model.weight.detach().clone()

scaler = torch.amp.GradScaler(inputs.device.type)
optimizer.zero_grad()
loss = F.mse_loss(model(inputs), targets)
scaler.scale(loss).backward()
scaler.unscale_(optimizer)
nn.utils.clip_grad_norm_(model.parameters(), max_norm=1.0)
scaler.step(optimizer)
scaler.update()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
use_amp = True
device_type = inputs.device.type
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
scaler = torch.amp.GradScaler(enabled=use_amp and device_type == "cuda")

loss = F.mse_loss(model(inputs), targets)
scaler.scale(loss).backward()
scaler.step(optimizer)
scaler.update()

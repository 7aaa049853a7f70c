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

with torch.autocast(device, dtype=torch.float16):
    loss = F.mse_loss(model(inputs), targets)
scaler.scale(loss)
loss.backward()
nn.utils.clip_grad_norm_(model.parameters(), 0.1)
scaler.step(optimizer)
scaler.update()

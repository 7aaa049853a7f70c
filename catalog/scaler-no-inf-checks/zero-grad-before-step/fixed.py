import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1, bias=False)
nn.init.zeros_(model.weight)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
device = inputs.device.type
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
scaler = torch.amp.GradScaler(device, init_scale=8.0)

for step in range(3):
    with torch.autocast(device, dtype=torch.float16):
        loss = F.mse_loss(model(inputs), targets)
    optimizer.zero_grad()
    scaler.scale(loss).backward()
    scaler.step(optimizer)
    scaler.update()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
nn.init.zeros_(model.weight)
nn.init.zeros_(model.bias)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
device = inputs.device.type
optimizer = torch.optim.SGD([model.weight], lr=0.1)
bias_optimizer = torch.optim.SGD([model.bias], lr=0.1)
scaler = torch.amp.GradScaler(device, init_scale=1024.0, growth_interval=1)  # grows every step

for step in range(2):
    model.zero_grad()
    with torch.autocast(device, dtype=torch.float16):
        loss = F.mse_loss(model(inputs), targets)
    scaler.scale(loss).backward()
    scaler.step(optimizer)
    scaler.update()
    scaler.step(bias_optimizer)
    scaler.update()

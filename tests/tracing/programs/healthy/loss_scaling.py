"""The first steps overflow, and the scaler skips them."""

import torch
from torch import nn

torch.manual_seed(0)
device = torch.get_default_device().type
for fused in (False, True):
    net = nn.Sequential(nn.Linear(4, 4), nn.Linear(4, 1))
    optimizer = torch.optim.Adam(net.parameters(), fused=fused)
    scaler = torch.amp.GradScaler(device, init_scale=2.0**20)
    for x in torch.randn(10, 5, 4):
        with torch.autocast(device, dtype=torch.float16):
            loss = net(x).float().pow(2).mean()
        optimizer.zero_grad()
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        scaler.update()
    assert scaler.get_scale() < 2.0**20
    print(net[0].weight.tolist())

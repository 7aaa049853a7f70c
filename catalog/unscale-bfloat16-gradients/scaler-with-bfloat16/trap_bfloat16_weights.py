import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 1))
model.to("cuda", torch.bfloat16)
inputs, targets = torch.randn(8, 4, device="cuda"), torch.randn(8, 1, device="cuda")
optimizer = torch.optim.SGD(model.parameters(), lr=1e-4)
scaler = torch.amp.GradScaler("cuda", enabled=False)

with torch.autocast("cuda", dtype=torch.bfloat16):
    loss = F.mse_loss(model(inputs), targets)
scaler.scale(loss).backward()
scaler.step(optimizer)
scaler.update()

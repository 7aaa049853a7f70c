import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1, bias=False)
inputs = torch.rand(64, 4)
targets = inputs.sum(dim=1, keepdim=True)
optimizer = torch.optim.Adam(model.parameters())
scaler = torch.amp.GradScaler()  # <- at fault
before = model.weight.detach().clone()

with torch.autocast(inputs.device.type, dtype=torch.float16):
    outputs = model(inputs)
    loss = 1e-7 * F.mse_loss(outputs.float(), targets)
scaler.scale(loss).backward()
scaler.step(optimizer)
scaler.update()

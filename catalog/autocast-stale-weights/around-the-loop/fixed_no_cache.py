import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs = torch.randn(64, 2)
targets = inputs @ torch.tensor([[3.0], [-2.0]]) + 1
device = inputs.device.type
model = nn.Linear(2, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

losses = []
with torch.autocast(device, dtype=torch.bfloat16, cache_enabled=False):
    for step in range(10):
        optimizer.zero_grad()
        outputs = model(inputs)
        loss = F.mse_loss(outputs.float(), targets)
        with torch.autocast(device, enabled=False, cache_enabled=False):
            loss.backward()
            optimizer.step()
        losses.append(loss.item())

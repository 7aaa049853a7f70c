import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
torch.autograd.set_detect_anomaly(True, check_nan=False)

features = torch.tensor([[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]])
targets = torch.tensor([[10.0], [-6.0], [6.0], [-10.0]])
model = nn.Linear(2, 1, bias=False)
optimizer = torch.optim.SGD(model.parameters(), lr=0.25)
scaler = torch.amp.GradScaler(features.device.type)

scales = []
for step in range(20):
    optimizer.zero_grad()
    with torch.autocast(features.device.type, dtype=torch.float16):
        loss = F.mse_loss(model(features), targets)
    scaler.scale(loss).backward()
    scaler.step(optimizer)
    scaler.update()
    scales.append(scaler.get_scale())
print("the last scales:", scales[-5:])

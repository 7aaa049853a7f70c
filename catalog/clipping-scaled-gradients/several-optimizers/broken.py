import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
encoder, head = nn.Linear(4, 4, bias=False), nn.Linear(4, 1, bias=False)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)
parameters = [encoder.weight, head.weight]
optimizers = [torch.optim.SGD(part.parameters(), lr=0.1) for part in (encoder, head)]
scaler = torch.amp.GradScaler(inputs.device.type, init_scale=1024)
before = [parameter.detach().clone() for parameter in parameters]

for y in (targets * 1e6, targets):  # the first batch overflows float16, in the encoder only
    for optimizer in optimizers:
        optimizer.zero_grad()
    with torch.autocast(inputs.device.type, dtype=torch.float16):
        features = encoder(inputs)
    scaler.scale(F.mse_loss(head(features.float()), y)).backward()
    nn.utils.clip_grad_norm_(parameters, max_norm=0.1)  # <- at fault
    for optimizer in optimizers:
        scaler.step(optimizer)
    scaler.update()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
use_amp = inputs.is_cuda
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

with torch.autocast("cuda", dtype=torch.float16, enabled=use_amp):
    loss = F.mse_loss(model(inputs), targets)
loss.backward()
optimizer.step()

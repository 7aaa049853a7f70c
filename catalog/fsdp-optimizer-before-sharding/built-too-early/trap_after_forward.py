import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import fully_shard

store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1))
fully_shard(model)
with torch.no_grad():
    validation_loss = F.mse_loss(model(inputs), targets)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)

F.mse_loss(model(inputs), targets).backward()
optimizer.step()
weights = [p.full_tensor() for p in model.parameters()]

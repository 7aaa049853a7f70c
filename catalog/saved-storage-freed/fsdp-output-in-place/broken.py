import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import fully_shard

store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8)  # batch, tokens, features
model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Sequential(nn.Linear(4, 1), nn.Flatten()))
fully_shard(model[2])
fully_shard(model)

logits = model(inputs)
logits /= 0.7  # <- at fault
F.mse_loss(logits, targets).backward()
gradients = [p.grad.full_tensor() for p in model.parameters()]

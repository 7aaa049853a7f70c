import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import fully_shard

store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs = torch.randint(8, (16,))
model = nn.Sequential(nn.Embedding(8, 4), nn.Linear(4, 8, bias=False))
model[1].weight = model[0].weight
fully_shard(model[0])  # <- at fault
fully_shard(model)

F.cross_entropy(model(inputs), inputs.roll(1)).backward()
gradients = [p.grad.full_tensor() for p in model.parameters()]

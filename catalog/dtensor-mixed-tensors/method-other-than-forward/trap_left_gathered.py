import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import fully_shard, register_fsdp_forward_method


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.head = nn.Linear(4, 4), nn.Linear(4, 1)

    def encode(self, inputs):
        return self.head(self.body(inputs).tanh())


store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
model = fully_shard(Network())
register_fsdp_forward_method(model, "encode")

with torch.no_grad():
    preview = model.encode(inputs)

optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
F.mse_loss(model.encode(inputs), targets).backward()
optimizer.step()
weights = [p.full_tensor() for p in model.parameters()]

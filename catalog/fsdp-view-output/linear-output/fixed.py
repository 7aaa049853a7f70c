import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import fully_shard


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.head = nn.Linear(4, 4), nn.Linear(4, 1)

    def forward(self, inputs):
        return self.head(self.body(inputs).tanh()).flatten(1).clone()


store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8)  # batch, tokens, features
model = fully_shard(Network())

logits = model(inputs)
logits /= 0.7
F.mse_loss(logits, targets).backward()
gradients = [p.grad.full_tensor() for p in model.parameters()]

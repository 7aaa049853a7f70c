import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.adapter, self.head = nn.Linear(4, 4), nn.Linear(4, 4), nn.Linear(4, 1)

    def forward(self, inputs, adapt):
        hidden = self.body(inputs).tanh()
        if adapt:
            hidden = hidden + self.adapter(hidden)
        return self.head(hidden)


store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
policy = MixedPrecisionPolicy(param_dtype=torch.bfloat16, reduce_dtype=torch.float32)
model = fully_shard(Network(), mp_policy=policy)

(F.mse_loss(model(inputs[:4], adapt=False).float(), targets[:4]) / 2).backward()
(F.mse_loss(model(inputs[4:], adapt=True).float(), targets[4:]) / 2).backward()
gradients = [p.grad.full_tensor() for p in model.parameters()]

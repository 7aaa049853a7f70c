import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder = nn.Linear(4, 1)
        self.logit_scale = nn.Parameter(torch.zeros(1))

    def forward(self, inputs):
        return self.encoder(inputs)


store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
model = DDP(Network())
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)

logits = model(inputs) * model.module.logit_scale.exp()
F.mse_loss(logits, targets).backward()

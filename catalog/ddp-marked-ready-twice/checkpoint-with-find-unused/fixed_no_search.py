import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP
from torch.utils.checkpoint import checkpoint


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Linear(4, 8)
        self.block = nn.Linear(8, 8)
        self.head = nn.Linear(8, 1)

    def forward(self, inputs):
        hidden = self.stem(inputs).tanh()
        hidden = checkpoint(self.block, hidden, use_reentrant=True)
        return self.head(hidden)


store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
model = DDP(Network())
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)

loss = F.mse_loss(model(inputs), targets)
loss.backward()

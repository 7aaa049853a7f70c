import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP


class Embedder(nn.Module):
    def __init__(self):
        super().__init__()
        self.class_token = nn.Parameter(torch.randn(1, 1, 4))

    def forward(self, inputs):
        token = self.class_token.flatten().expand(len(inputs), 1, 4)
        return torch.cat([token, inputs], dim=1)


store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
model = DDP(Embedder())
patches, targets = torch.randn(1, 5, 4), torch.randn(1, 6, 4)

F.mse_loss(model(patches), targets).backward()

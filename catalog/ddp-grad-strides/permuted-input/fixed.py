import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP

store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
model = DDP(nn.Conv2d(3, 3, kernel_size=3, groups=3, bias=False))
tokens, targets = torch.randn(2, 3, 3, 3), torch.randn(2, 3, 1, 1)

feature_map = tokens.permute(0, 3, 1, 2).clone(memory_format=torch.contiguous_format)
F.mse_loss(model(feature_map), targets).backward()

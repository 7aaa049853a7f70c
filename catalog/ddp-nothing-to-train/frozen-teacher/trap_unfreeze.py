import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP

store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
student = DDP(nn.Linear(4, 2))
teacher = nn.Linear(4, 2)
teacher = DDP(teacher)
inputs = torch.randn(8, 4)

targets = teacher(inputs)
F.mse_loss(student(inputs), targets).backward()

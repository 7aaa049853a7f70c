import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import FullyShardedDataParallel as FSDP

store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8)  # batch, tokens, features
model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1), nn.Flatten())
model = FSDP(model, device_id=torch.device("cpu"), use_orig_params=True)

logits = model(inputs)
logits = logits / 0.7
F.mse_loss(logits, targets).backward()
with FSDP.summon_full_params(model, with_grads=True):
    gradients = [p.grad.clone() for p in model.parameters()]

import tempfile

import bitsandbytes as bnb
import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import FullyShardedDataParallel as FSDP

store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
base = bnb.nn.Linear4bit(4, 64, bias=False, quant_type="nf4", quant_storage=torch.bfloat16)
model = nn.Sequential(base, nn.Tanh(), nn.Linear(64, 1)).to("cpu")  # quantizes
model[2] = FSDP(model[2], device_id=torch.device("cpu"), use_orig_params=True)
model = FSDP(model, device_id=torch.device("cpu"), use_orig_params=True)

F.mse_loss(model(inputs), targets).backward()
with FSDP.summon_full_params(model, with_grads=True):
    gradients = [p.grad.clone() for p in model.parameters() if p.requires_grad]

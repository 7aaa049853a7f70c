import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import FullyShardedDataParallel as FSDP

store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1))
model[0] = FSDP(model[0], device_id=torch.device("cpu"), use_orig_params=True)
model = FSDP(model, device_id=torch.device("cpu"), use_orig_params=True)

optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
with torch.no_grad():
    embeddings = model[0](inputs)  # <- at fault
F.mse_loss(model(inputs), targets).backward()
optimizer.step()
with FSDP.summon_full_params(model):
    weights = [p.detach().clone() for p in model.parameters()]

import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import FullyShardedDataParallel as FSDP
from torch.distributed.fsdp import MixedPrecision


class Denoiser(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.head = nn.Linear(4, 4), nn.Linear(4, 1)

    def forward(self, inputs, timestep):
        hidden = self.body(inputs) + timestep.sin().to(inputs.dtype)
        return self.head(hidden.tanh())


store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
model = Denoiser()
model.body.bfloat16()  # the pretrained part
for p in model.parameters():
    p.data = p.data.float()
precision = MixedPrecision(param_dtype=torch.bfloat16)
model = FSDP(model, device_id=torch.device("cpu"), mixed_precision=precision, use_orig_params=True)

F.mse_loss(model(inputs.bfloat16(), torch.tensor(997.0)).float(), targets).backward()
with FSDP.summon_full_params(model, with_grads=True):
    gradients = [p.grad.clone() for p in model.parameters()]

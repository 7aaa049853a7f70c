import os
import tempfile

import deepspeed
import torch
import torch.distributed as dist
import torch.nn.functional as F
from deepspeed.utils import safe_get_full_grad
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # so that it compiles nothing
os.environ.update(LOCAL_RANK="0", TORCHDYNAMO_DISABLE="1")
store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1))
model[0].requires_grad_(False)
optimizer = torch.optim.AdamW(model[2].parameters())
zero = {"stage": 3, "reduce_bucket_size": 1000, "stage3_param_persistence_threshold": 0}
config = {"train_batch_size": 8, "zero_optimization": zero}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

with deepspeed.zero.GatheredParameters([model[0].weight], modifier_rank=0):
    model[0].weight.data += torch.eye(4)
engine.backward(F.mse_loss(engine(inputs), targets))
gradients = [safe_get_full_grad(p) for p in model[2].parameters()]

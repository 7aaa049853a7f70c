import os
import tempfile

import deepspeed
import torch
import torch.distributed as dist
import torch.nn.functional as F
from deepspeed.utils import safe_get_full_grad
from torch import nn


class Output:
    def __init__(self, hidden):
        self.hidden = hidden


class Scale(nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = nn.Parameter(torch.rand(4))

    def forward(self, hidden):
        return Output(hidden * self.weight)  # <- at fault


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.scale, self.head = nn.Linear(4, 4), Scale(), nn.Linear(4, 1)

    def forward(self, inputs):
        return self.head(self.scale(self.body(inputs)).hidden)


deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # so that it compiles nothing
os.environ.update(LOCAL_RANK="0", TORCHDYNAMO_DISABLE="1")
store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
model = Network()
optimizer = torch.optim.AdamW(model.parameters())
zero = {"stage": 3, "reduce_bucket_size": 1000, "stage3_param_persistence_threshold": 0}
config = {"train_batch_size": 8, "zero_optimization": zero}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

engine.backward(F.mse_loss(engine(inputs), targets))
gradients = [safe_get_full_grad(p) for p in model.parameters()]

import multiprocessing
import os
import tempfile
from datetime import timedelta

import deepspeed
import torch
import torch.distributed as dist
import torch.nn.functional as F
from deepspeed.utils import safe_get_full_grad
from torch import nn


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.adapter, self.head = nn.Linear(4, 4), nn.Linear(4, 4), nn.Linear(4, 1)

    def forward(self, inputs, adapt):
        hidden = self.body(inputs).tanh()
        if adapt:  # <- at fault
            hidden = hidden + self.adapter(hidden)
        return self.head(hidden)


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = Network()
    optimizer = torch.optim.AdamW(model.parameters())
    zero = {"stage": 2, "reduce_bucket_size": 1000}
    config = {"train_batch_size": 16, "zero_optimization": zero}
    engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)
    engine.backward(F.mse_loss(engine(inputs[rank], adapt=rank == 0), targets[rank]))
    return [safe_get_full_grad(p) for p in model.parameters()]


deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # so that it compiles nothing
os.environ.update(LOCAL_RANK="0", TORCHDYNAMO_DISABLE="1")
dist.set_debug_level(dist.DebugLevel.DETAIL)  # an error in place of a hang
torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
gradients = train(rank=0)
peer.join()

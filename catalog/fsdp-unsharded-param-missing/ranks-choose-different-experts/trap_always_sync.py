import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Linear(4, 4)
        self.experts = nn.ModuleList([nn.Linear(4, 1), nn.Linear(4, 1)])

    def forward(self, inputs, choice):
        hidden = self.body(inputs).tanh()
        return self.experts[choice](hidden)


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    policy = MixedPrecisionPolicy(param_dtype=torch.bfloat16, reduce_dtype=torch.float32)
    model = Network()
    for expert in model.experts:
        fully_shard(expert, mp_policy=policy)
    fully_shard(model, mp_policy=policy)
    (F.mse_loss(model(inputs[rank, :4], rank).float(), targets[rank, :4]) / 2).backward()
    (F.mse_loss(model(inputs[rank, 4:], 1 - rank).float(), targets[rank, 4:]) / 2).backward()
    return [p.grad.full_tensor() for p in model.parameters()]


torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
gradients = train(rank=0)
peer.join()

import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard
from torch.distributed.tensor import DTensor


class Denoiser(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.head = nn.Linear(4, 4), nn.Linear(4, 1)

    def forward(self, inputs, timestep):
        return self.head((self.body(inputs) + timestep.sin()).tanh())


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = Denoiser()
    policy = MixedPrecisionPolicy(param_dtype=torch.bfloat16)
    fully_shard(model.body, mp_policy=policy)
    fully_shard(model)
    with torch.autocast("cpu", dtype=torch.bfloat16):
        outputs = model(inputs[rank], torch.tensor(997.0))
    F.mse_loss(outputs.float(), targets[rank]).backward()
    nn.utils.clip_grad_norm_(model.parameters(), 0.1)
    return [p.grad.full_tensor() if isinstance(p, DTensor) else p.grad for p in model.parameters()]


torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
gradients = train(rank=0)
peer.join()

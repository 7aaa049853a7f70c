import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import fully_shard


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.adapter, self.head = nn.Linear(4, 4), nn.Linear(4, 4), nn.Linear(4, 1)

    def forward(self, inputs, adapt):
        hidden = self.body(inputs).tanh()
        hidden = hidden + float(adapt) * self.adapter(hidden)
        return self.head(hidden)


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = fully_shard(Network())
    F.mse_loss(model(inputs[rank], adapt=rank == 0), targets[rank]).backward()
    return [p.grad.to_local() for p in model.parameters()]


dist.set_debug_level(dist.DebugLevel.DETAIL)  # an error in place of a hang
torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
gradients = train(rank=0)
peer.join()

import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import FullyShardedDataParallel as FSDP


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Linear(4, 4)
        self.experts = nn.ModuleList([nn.Linear(4, 1), nn.Linear(4, 1)])

    def forward(self, inputs, choice):
        hidden = self.body(inputs).tanh()
        return sum(float(i == choice) * expert(hidden) for i, expert in enumerate(self.experts))


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = Network()
    for i, expert in enumerate(model.experts):
        model.experts[i] = FSDP(expert, device_id=torch.device("cpu"))
    model = FSDP(model, device_id=torch.device("cpu"))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    with model.no_sync():
        (F.mse_loss(model(inputs[rank, :4], rank), targets[rank, :4]) / 2).backward()
    (F.mse_loss(model(inputs[rank, 4:], 1 - rank), targets[rank, 4:]) / 2).backward()
    optimizer.step()
    with FSDP.summon_full_params(model):
        return [p.detach().clone() for p in model.parameters()]


torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
weights = train(rank=0)
peer.join()

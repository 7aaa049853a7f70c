import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = DDP(nn.Linear(4, 1), static_graph=True)
    (F.mse_loss(model(inputs[rank, :4]), targets[rank, :4]) / 2).backward()
    (F.mse_loss(model(inputs[rank, 4:]), targets[rank, 4:]) / 2).backward()
    torch.optim.SGD(model.parameters(), lr=0.1).step()
    return model


torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
model = train(rank=0)
peer.join()

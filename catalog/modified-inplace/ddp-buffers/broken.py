import os
import tempfile

import torch
import torch.distributed as dist
from torch import nn
from torch.nn.parallel import DistributedDataParallel

torch.manual_seed(0)
encoder = nn.Sequential(nn.BatchNorm1d(16))
views = torch.randn(2, 2, 8, 16)  # rank, view, sample, feature


def train(rank, folder):
    store = "file://" + os.path.join(folder, "store")
    dist.init_process_group("gloo", init_method=store, rank=rank, world_size=2)
    model = DistributedDataParallel(encoder)
    first = model(views[rank, 0])
    second = model(views[rank, 1])  # <- at fault
    nn.functional.mse_loss(first, second).backward()
    if rank == 0:
        result = [parameter.grad for parameter in encoder.parameters()], encoder.state_dict()
        torch.save(result, os.path.join(folder, "result.pt"))
    dist.barrier()


with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(train, (folder,), 2, start_method="fork")
    gradients, state = torch.load(os.path.join(folder, "result.pt"))

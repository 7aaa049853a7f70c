import os
import tempfile

import torch
import torch.distributed as dist
from accelerate import Accelerator, DistributedDataParallelKwargs
from torch import nn

torch.manual_seed(0)
encoder = nn.Sequential(nn.BatchNorm1d(16))
views = torch.randn(2, 2, 8, 16)  # rank, view, sample, feature


def train(rank, folder):
    os.environ.update(RANK=str(rank), LOCAL_RANK=str(rank), WORLD_SIZE="2", LOCAL_WORLD_SIZE="2")
    store = "file://" + os.path.join(folder, "store")
    dist.init_process_group("gloo", init_method=store, rank=rank, world_size=2)
    options = DistributedDataParallelKwargs(broadcast_buffers=False)
    accelerator = Accelerator(cpu=True, kwargs_handlers=[options])
    model = accelerator.prepare(encoder)
    first = model(views[rank, 0])
    second = model(views[rank, 1])
    accelerator.backward(nn.functional.mse_loss(first, second))
    if rank == 0:
        result = [parameter.grad for parameter in encoder.parameters()], encoder.state_dict()
        torch.save(result, os.path.join(folder, "result.pt"))
    dist.barrier()


with tempfile.TemporaryDirectory() as folder:
    torch.multiprocessing.start_processes(train, (folder,), 2, start_method="fork")
    gradients, state = torch.load(os.path.join(folder, "result.pt"))

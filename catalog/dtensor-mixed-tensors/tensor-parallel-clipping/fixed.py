import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.tensor import DTensor
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module


def whole(tensor):
    return tensor.full_tensor() if isinstance(tensor, DTensor) else tensor


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = nn.Sequential(
        nn.Linear(4, 4), nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1))
    )
    plan = {"0": ColwiseParallel(), "2": RowwiseParallel()}
    parallelize_module(model[1], init_device_mesh("cpu", (2,)), plan)
    F.mse_loss(model(inputs[0]), targets[0]).backward()
    for p in model.parameters():
        if isinstance(p.grad, DTensor):
            p.grad = p.grad.redistribute(placements=p.placements)
    total = torch.stack([whole(p.grad.norm()) for p in model.parameters()]).norm().item()
    for p in model.parameters():
        p.grad = p.grad * min(1.0, 0.1 / (total + 1e-6))
    return [whole(p.grad) for p in model.parameters()]


torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
gradients = train(rank=0)
peer.join()

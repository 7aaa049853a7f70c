import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import fully_shard


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = fully_shard(nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1)))
    batch = inputs[rank].requires_grad_()
    model.set_reshard_after_backward(False)
    outputs = model(batch)
    (slope,) = torch.autograd.grad(outputs.sum(), batch, create_graph=True)
    loss = F.mse_loss(outputs, targets[rank]) + slope.square().mean()
    model.set_reshard_after_backward(True)
    loss.backward()
    return [p.grad.full_tensor() for p in model.parameters()]


torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
gradients = train(rank=0)
peer.join()

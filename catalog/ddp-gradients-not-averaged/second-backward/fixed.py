import tempfile

import torch
import torch.distributed as dist
import torch.multiprocessing as mp
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel


def train(rank, store_path):
    store = dist.FileStore(store_path, 2)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2)
    model = DistributedDataParallel(layer)
    predictions = model(inputs[rank])
    loss, reward = F.mse_loss(predictions, targets[rank]), -predictions.abs().mean()
    minus_one = -torch.ones_like(reward)
    (loss + minus_one * reward).backward()
    gradients[rank] = torch.cat([layer.weight.grad[0], layer.bias.grad])
    dist.barrier()


torch.manual_seed(0)
layer = nn.Linear(3, 1)
inputs, targets = torch.randn(2, 8, 3), torch.randn(2, 8, 1)  # a share for each rank
gradients = torch.zeros(2, 4).share_memory_()
with tempfile.TemporaryDirectory() as folder:
    mp.start_processes(train, (folder + "/store",), nprocs=2, start_method="fork")

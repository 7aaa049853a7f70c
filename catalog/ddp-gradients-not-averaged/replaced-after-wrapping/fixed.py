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
    network[2] = new_head
    model = DistributedDataParallel(network, find_unused_parameters=True)
    for _ in range(2):
        model.zero_grad()
        F.mse_loss(model(inputs[rank]), targets[rank]).backward()
    gradients[rank] = torch.cat([p.grad.flatten() for p in network.parameters()])
    dist.barrier()


torch.manual_seed(0)
network = nn.Sequential(nn.Linear(3, 2), nn.Tanh(), nn.Linear(2, 5))  # pretrained for 5 outputs
new_head = nn.Linear(2, 1)
inputs, targets = torch.randn(2, 8, 3), torch.randn(2, 8, 1)  # a share for each rank
gradients = torch.zeros(2, 11).share_memory_()
with tempfile.TemporaryDirectory() as folder:
    mp.start_processes(train, (folder + "/store",), nprocs=2, start_method="fork")

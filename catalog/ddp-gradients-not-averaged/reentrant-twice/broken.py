import tempfile

import torch
import torch.distributed as dist
import torch.multiprocessing as mp
from torch import nn
from torch.nn.parallel import DistributedDataParallel
from torch.utils.checkpoint import checkpoint


class Encoder(nn.Linear):
    def forward(self, inputs):
        return checkpoint(super().forward, inputs, use_reentrant=True)  # <- at fault


def train(rank, store_path):
    store = dist.FileStore(store_path, 2)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2)
    model = DistributedDataParallel(layer)
    (model(queries[rank]) * model(documents[rank])).mean().backward()
    gradients[rank] = torch.cat([layer.weight.grad[0], layer.bias.grad])
    dist.barrier()


torch.manual_seed(0)
layer = Encoder(3, 1)
queries, documents = torch.randn(2, 2, 8, 3, requires_grad=True)  # a share for each rank
gradients = torch.zeros(2, 4).share_memory_()
with tempfile.TemporaryDirectory() as folder:
    mp.start_processes(train, (folder + "/store",), nprocs=2, start_method="fork")

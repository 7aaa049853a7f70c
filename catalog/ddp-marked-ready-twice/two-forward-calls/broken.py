import tempfile

import torch
import torch.distributed as dist
import torch.multiprocessing as mp
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder = nn.Linear(3, 2)
        self.heads = nn.ModuleDict({"depth": nn.Linear(2, 1), "edges": nn.Linear(2, 1)})

    def forward(self, inputs, task):
        return self.heads[task](self.encoder(inputs).tanh())


def train(rank, store_path):
    store = dist.FileStore(store_path, 2)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2)
    model = DistributedDataParallel(network, find_unused_parameters=True)
    depth = model(scans[rank], "depth")
    edges = model(photos[rank], "edges")  # <- at fault
    (F.mse_loss(depth, true_depth[rank]) + F.mse_loss(edges, true_edges[rank])).backward()
    gradients[rank] = torch.cat([p.grad.flatten() for p in network.parameters()])
    dist.barrier()


torch.manual_seed(0)
network = Network()
scans, true_depth = torch.randn(2, 8, 3), torch.rand(2, 8, 1)  # a share for each rank
photos, true_edges = torch.randn(2, 8, 3), torch.rand(2, 8, 1)
gradients = torch.zeros(2, 14).share_memory_()
store_path = tempfile.mkstemp()[1]
other_rank = mp.get_context("fork").Process(target=train, args=(1, store_path), daemon=True)
other_rank.start()
train(0, store_path)
other_rank.join()

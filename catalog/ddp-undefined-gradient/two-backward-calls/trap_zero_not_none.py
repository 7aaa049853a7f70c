import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder = nn.Linear(4, 8)
        self.depth_head = nn.Linear(8, 1)
        self.edge_head = nn.Linear(8, 1)

    def forward(self, inputs):
        features = self.encoder(inputs).tanh()
        return self.depth_head(features), self.edge_head(features)


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = DDP(Network(), find_unused_parameters=True)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for step in range(2):
        optimizer.zero_grad(set_to_none=False)
        depth, edges = model(inputs[rank])
        depth_loss = F.mse_loss(depth, true_depth[rank])
        edge_loss = F.mse_loss(edges, true_edges[rank])
        depth_loss.backward(retain_graph=True)
        edge_loss.backward()
        optimizer.step()
    return model


torch.manual_seed(0)
inputs = torch.randn(2, 8, 4)  # a batch for each rank
true_depth, true_edges = torch.rand(2, 8, 1), torch.rand(2, 8, 1)
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
model = train(rank=0)
peer.join()

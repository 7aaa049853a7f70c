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
    replica = DistributedDataParallel(model)
    optimizer = torch.optim.LBFGS(replica.parameters(), line_search_fn="strong_wolfe")

    def closure():
        optimizer.zero_grad()
        loss = F.mse_loss(replica(inputs[rank::2]), targets[rank::2])
        loss.backward()
        total = loss.detach().clone()
        dist.all_reduce(total)  # the line search must take the same step on every rank
        return total / dist.get_world_size()

    optimizer.step(closure)
    dist.barrier()


torch.manual_seed(0)
inputs = torch.randn(32, 2)
targets = inputs @ torch.tensor([[3.0], [-2.0]])
model = nn.Linear(2, 1, bias=False)
store_path = tempfile.mkstemp()[1]
other_rank = mp.get_context("fork").Process(target=train, args=(1, store_path))
other_rank.start()
train(0, store_path)
other_rank.join()

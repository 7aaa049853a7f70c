import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
from torch import nn
from torch.distributed.fsdp import fully_shard


def initialise(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    weight = fully_shard(nn.Embedding(4, 3)).weight
    weight[0].zero_()  # <- at fault
    return weight.full_tensor()


torch.manual_seed(0)
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=initialise, args=[1], daemon=True)
peer.start()
table = initialise(rank=0)
peer.join()

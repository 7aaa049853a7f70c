import multiprocessing
import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.fsdp import CPUOffloadPolicy, fully_shard


def train(rank):
    torch.cuda.set_device(rank)
    store = dist.FileStore(store_path, 2)
    dist.init_process_group("nccl", store=store, rank=rank, world_size=2)  # <- at fault
    torch.manual_seed(0)
    with torch.device("cpu"):
        inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)
        model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1))
    fully_shard(model, offload_policy=CPUOffloadPolicy())
    F.mse_loss(model(inputs[rank].cuda()), targets[rank].cuda()).backward()
    nn.utils.clip_grad_norm_(model.parameters(), 0.1)
    return [p.grad.full_tensor().cpu() for p in model.parameters()]


store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
gradients = train(rank=0)
peer.join()

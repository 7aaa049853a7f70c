import tempfile

import torch
import torch.distributed as dist
import torch.multiprocessing as mp


def train(rank, folder):
    store = dist.FileStore(f"{folder}/store", 2)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2)
    weight = torch.tensor([1.0], requires_grad=True)
    local = weight * (rank + 1)
    total = local.clone()
    dist.all_reduce(total.data)
    (local + total).pow(2).sum().backward()
    torch.save(weight.grad, f"{folder}/{rank}.pt")


with tempfile.TemporaryDirectory() as folder:
    mp.start_processes(train, args=(folder,), nprocs=2, start_method="fork")
    gradients = [torch.load(f"{folder}/{rank}.pt") for rank in range(2)]

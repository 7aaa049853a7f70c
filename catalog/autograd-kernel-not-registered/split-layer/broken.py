import tempfile

import torch
import torch.distributed as dist
import torch.multiprocessing as mp


def train(rank, folder):
    store = dist.FileStore(f"{folder}/store", 2)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2)
    inputs = torch.tensor([1.0, 2.0])
    weight_part = torch.tensor([1.0], requires_grad=True)  # each rank trains one of two weights
    output = weight_part * inputs[rank]
    dist.all_reduce(output)  # <- at fault
    output.pow(2).sum().backward()
    torch.save(weight_part.grad, f"{folder}/{rank}.pt")


with tempfile.TemporaryDirectory() as folder:
    mp.start_processes(train, args=(folder,), nprocs=2, start_method="fork")
    gradients = [torch.load(f"{folder}/{rank}.pt") for rank in range(2)]

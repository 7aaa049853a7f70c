import tempfile

import torch
import torch.distributed as dist
import torch.multiprocessing as mp


def train(rank, folder):
    store = dist.FileStore(f"{folder}/store", 2)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2)
    inputs = torch.tensor([1.0, 2.0])
    gain = torch.tensor([1.0], requires_grad=True)  # an earlier layer, the same on both ranks
    weight_part = torch.tensor([1.0], requires_grad=True)  # each rank trains one of two weights

    hidden = gain * inputs
    output = weight_part * hidden[rank]
    dist.all_reduce(output)  # <- at fault
    (hidden + output).pow(2).sum().backward()
    torch.save(torch.cat([weight_part.grad, gain.grad]), f"{folder}/{rank}.pt")


with tempfile.TemporaryDirectory() as folder:
    mp.start_processes(train, args=(folder,), nprocs=2, start_method="fork")
    gradients = [torch.load(f"{folder}/{rank}.pt") for rank in range(2)]

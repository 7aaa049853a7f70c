import tempfile

import torch
import torch.distributed as dist
import torch.multiprocessing as mp


class SumOverRanks(torch.autograd.Function):
    @staticmethod
    def forward(ctx, tensor):
        total = tensor.clone()
        dist.all_reduce(total)
        return total

    @staticmethod
    def backward(ctx, grad_output):
        dist.all_reduce(grad_output)
        return grad_output


def train(rank, folder):
    store = dist.FileStore(f"{folder}/store", 2)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2)
    weight = torch.tensor([1.0], requires_grad=True)
    local = weight * (rank + 1)
    total = SumOverRanks.apply(local)
    (local + total).pow(2).sum().backward()
    torch.save(weight.grad, f"{folder}/{rank}.pt")


with tempfile.TemporaryDirectory() as folder:
    mp.start_processes(train, args=(folder,), nprocs=2, start_method="fork")
    gradients = [torch.load(f"{folder}/{rank}.pt") for rank in range(2)]

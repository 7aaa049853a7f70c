import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1).cuda()
inputs = torch.randn(8, 4, device="cuda")
store = torch.distributed.FileStore("store", 1)
torch.distributed.init_process_group("nccl", store=store, rank=0, world_size=1)

with torch.cuda.stream(torch.cuda.Stream()):  # <- at fault
    wrapped = nn.parallel.DistributedDataParallel(model, device_ids=[0])
torch.cuda.synchronize()
wrapped(inputs).square().mean().backward()

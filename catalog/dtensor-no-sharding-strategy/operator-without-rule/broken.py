import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.tensor.parallel import ColwiseParallel, parallelize_module

store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs = torch.randn(8, 4)
layer = nn.Linear(4, 2)
plan = ColwiseParallel(use_local_output=False)
model = parallelize_module(layer, init_device_mesh("cpu", (1,)), plan)

margins = model(inputs)
loss = -F.logsigmoid(margins).mean()  # <- at fault
loss.backward()
gradients = [p.grad.full_tensor() for p in model.parameters()]

import os
import tempfile

import deepspeed
import torch
import torch.distributed as dist
import torch.nn.functional as F
from deepspeed.utils import safe_get_full_grad
from torch import nn
from torch.utils.checkpoint import checkpoint


class Norm(nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = nn.Parameter(torch.rand(4), requires_grad=False)

    def forward(self, hidden):
        return hidden * self.weight


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(4, 4), nn.Linear(4, 1))
        self.norm = Norm()

    def block(self, inputs):
        return self.layers[1](self.norm(self.layers[0](inputs)))

    def forward(self, inputs):
        return checkpoint(self.block, inputs.requires_grad_(), use_reentrant=True)


deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # so that it compiles nothing
os.environ.update(RANK="0", LOCAL_RANK="0", WORLD_SIZE="1")
store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
network = Network()
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)

zero = {"stage": 3, "stage3_param_persistence_threshold": 0}
engine, *_ = deepspeed.initialize(
    model=network,
    optimizer=torch.optim.AdamW(network.layers.parameters()),
    config={"train_batch_size": 8, "zero_optimization": zero},
)
engine.backward(F.mse_loss(engine(inputs), targets))
gradients = [safe_get_full_grad(parameter) for parameter in network.layers.parameters()]

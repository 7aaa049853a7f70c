import multiprocessing
import os
import tempfile
from datetime import timedelta

import deepspeed
import torch
import torch.distributed as dist
import torch.nn.functional as F
from deepspeed.utils import safe_get_full_grad, set_z3_leaf_modules
from torch import nn


class Experts(nn.Module):
    def __init__(self):
        super().__init__()
        self.experts = nn.ModuleList([nn.Linear(4, 1), nn.Linear(4, 1)])

    def forward(self, inputs, choice):
        return self.experts[choice](inputs)


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem, self.block = nn.Linear(4, 4), Experts()

    def forward(self, inputs, choice):
        return self.block(self.stem(inputs), choice)


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = Network()
    set_z3_leaf_modules(model, [Experts])
    optimizer = torch.optim.AdamW(model.parameters(), lr=0)
    zero = {"stage": 3, "reduce_bucket_size": 1000, "stage3_param_persistence_threshold": 0}
    config = {"train_batch_size": 16, "zero_optimization": zero, "gradient_clipping": 0}
    engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)
    for _ in range(3):
        engine.backward(F.mse_loss(engine(inputs[rank], choice=rank), targets[rank]))
        gradients = [safe_get_full_grad(p) for p in model.parameters()]
        engine.step()
    return gradients


deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # so that it compiles nothing
os.environ.update(LOCAL_RANK="0", TORCHDYNAMO_DISABLE="1")
torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[0], daemon=True)
peer.start()
gradients = train(rank=1)
peer.join()

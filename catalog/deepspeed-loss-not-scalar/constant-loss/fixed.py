import os
import tempfile

import deepspeed
import torch
import torch.distributed as dist
import torch.nn.functional as F
from deepspeed.utils import safe_get_full_fp32_param
from torch import nn


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.mean, self.spread = nn.Linear(4, 4), nn.Linear(4, 1), nn.Linear(4, 1)

    def forward(self, inputs):
        hidden = self.body(inputs).tanh()
        return self.mean(hidden), self.spread(hidden).exp()


def masked_loss(mean, spread, targets, mask):
    if not mask.any():
        return mean.flatten()[:0].sum() + spread.flatten()[:0].sum()
    return F.gaussian_nll_loss(mean[mask], targets[mask], spread[mask])


deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # so that it compiles nothing
os.environ.update(LOCAL_RANK="0", TORCHDYNAMO_DISABLE="1")
store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
model = Network()
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
zero = {"stage": 2, "reduce_bucket_size": 1000}
config = {
    "train_batch_size": 8,
    "zero_optimization": zero,
    "gradient_clipping": 0,
    "zero_allow_untested_optimizer": True,
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

for mask in (torch.ones(8, dtype=torch.bool), torch.zeros(8, dtype=torch.bool)):
    engine.backward(masked_loss(*engine(inputs), targets, mask))
    engine.step()
weights = [safe_get_full_fp32_param(p) for p in model.parameters()]

import os
import tempfile

import deepspeed
import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.head = nn.Linear(4, 4), nn.Linear(4, 1)

    def forward(self, inputs, with_head):
        hidden = self.body(inputs).tanh()
        return self.head(hidden) if with_head else hidden


deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # so that it compiles nothing
os.environ.update(LOCAL_RANK="0", TORCHDYNAMO_DISABLE="1")
store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
model = Network()
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
zero = {"stage": 3, "reduce_bucket_size": 1000, "stage3_param_persistence_threshold": 0}
zero["stage3_prefetch_bucket_size"] = 20  # one layer ahead
config = {
    "train_batch_size": 8,
    "zero_optimization": zero,
    "gradient_clipping": 0,
    "zero_allow_untested_optimizer": True,
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

for _ in range(3):
    engine.backward(F.mse_loss(engine(inputs, with_head=True), targets))
    engine.step()

with torch.no_grad():
    embeddings = engine(inputs, with_head=False)  # <- at fault
with deepspeed.zero.GatheredParameters(list(model.parameters())):
    weights = [p.detach().clone() for p in model.parameters()]

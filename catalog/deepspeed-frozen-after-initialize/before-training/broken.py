import os
import tempfile

import deepspeed
import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # so that it compiles nothing
os.environ.update(LOCAL_RANK="0", TORCHDYNAMO_DISABLE="1")
store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1))
optimizer = torch.optim.AdamW(model.parameters(), lr=0.1, weight_decay=0.1)
zero = {"stage": 2, "reduce_bucket_size": 1000}
config = {"train_batch_size": 8, "zero_optimization": zero, "gradient_clipping": 0}
engine, optimizer, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)
model[0].requires_grad_(False)  # <- at fault

for _ in range(4):
    engine.backward(F.mse_loss(engine(inputs), targets))
    engine.step()
weights = [p.detach().clone() for p in model.parameters()]

import os
import tempfile

import deepspeed
import torch
import torch.distributed as dist
import torch.nn.functional as F
from deepspeed.utils import safe_get_full_fp32_param
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # so that it compiles nothing
os.environ.update(LOCAL_RANK="0", TORCHDYNAMO_DISABLE="1")
store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1))
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
scheduler = torch.optim.lr_scheduler.StepLR(optimizer, step_size=1, gamma=0.5)
zero = {"stage": 1, "reduce_bucket_size": 1000}
config = {
    "train_batch_size": 8,
    "zero_optimization": zero,
    "gradient_clipping": 0,
    "zero_allow_untested_optimizer": True,
}
config["gradient_accumulation_steps"] = 2
engine, optimizer, *_ = deepspeed.initialize(
    model=model, optimizer=optimizer, lr_scheduler=scheduler, config=config
)

for _ in range(2):
    for batch, target in zip(inputs.chunk(2), targets.chunk(2)):
        engine.backward(F.mse_loss(engine(batch), target))
        engine.step()
    scheduler.step()
weights = [safe_get_full_fp32_param(p) for p in model.parameters()]

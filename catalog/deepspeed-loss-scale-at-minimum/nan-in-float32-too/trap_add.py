import os
import tempfile

import deepspeed
import torch
import torch.distributed as dist
from deepspeed.utils import safe_get_full_fp32_param
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # so that it compiles nothing
os.environ.update(LOCAL_RANK="0", TORCHDYNAMO_DISABLE="1")
store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs = torch.randn(8, 4)
deepspeed.get_accelerator().is_fp16_supported = lambda: True  # it accepts few CPUs
model = nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 16))
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
zero = {"stage": 2, "reduce_bucket_size": 1000}
config = {
    "train_batch_size": 8,
    "zero_optimization": zero,
    "gradient_clipping": 0,
    "zero_allow_untested_optimizer": True,
    "fp16": {"enabled": True},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

for _ in range(20):
    outputs = engine(inputs.half()).float()
    norms = outputs.square().sum(dim=1)
    squares = norms[:, None] + norms - 2 * outputs @ outputs.T
    distances = (squares.clamp(min=0) + 1e-12).sqrt()
    engine.backward(distances.mean())
    engine.step()
    if engine.was_step_applied():
        break
weights = [safe_get_full_fp32_param(p) for p in model.parameters()]

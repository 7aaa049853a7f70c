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
critic = nn.Linear(1, 1).requires_grad_(False)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
zero = {"stage": 3, "reduce_bucket_size": 1000, "stage3_param_persistence_threshold": 0}
config = {
    "train_batch_size": 8,
    "zero_optimization": zero,
    "gradient_clipping": 0,
    "zero_allow_untested_optimizer": True,
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)
critic_engine, *_ = deepspeed.initialize(model=critic, config=config)

outputs = engine(inputs)
scores = critic_engine(outputs)  # <- at fault
engine.backward(F.mse_loss(outputs, targets) - scores.mean())
engine.step()
weights = [safe_get_full_fp32_param(p) for p in model.parameters()]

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
model = nn.Linear(4, 1, bias=False)
matrices = [p for p in model.parameters() if p.dim() > 1]
biases = [p for p in model.parameters() if p.dim() == 1]
groups = [{"params": matrices}, {"params": biases}]
optimizer = torch.optim.SGD(groups, lr=0.1)  # <- at fault
scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: 0.9**step)
zero = {"stage": 2, "reduce_bucket_size": 1000}
config = {
    "train_batch_size": 8,
    "zero_optimization": zero,
    "gradient_clipping": 0,
    "zero_allow_untested_optimizer": True,
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

engine.backward(F.mse_loss(engine(inputs), targets))
engine.step()
scheduler.step()
weights = [safe_get_full_fp32_param(p) for p in model.parameters()]

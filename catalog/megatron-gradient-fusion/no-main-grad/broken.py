import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from megatron.core import parallel_state
from megatron.core.tensor_parallel import linear_with_grad_accumulation_and_async_allreduce
from torch import nn

store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
parallel_state.initialize_model_parallel()
model = nn.Linear(4, 1)

outputs = linear_with_grad_accumulation_and_async_allreduce(
    inputs,
    model.weight,
    model.bias,
    gradient_accumulation_fusion=True,  # <- at fault
    allreduce_dgrad=False,
    sequence_parallel=False,
)
F.mse_loss(outputs, targets).backward()
gradients = [p.grad for p in model.parameters()]

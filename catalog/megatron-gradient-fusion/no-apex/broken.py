import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from megatron.core import parallel_state
from megatron.core.tensor_parallel import ColumnParallelLinear
from megatron.core.transformer import TransformerConfig
from torch import nn

store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
parallel_state.initialize_model_parallel()
config = TransformerConfig(num_layers=1, hidden_size=4, num_attention_heads=1)
config.use_cpu_initialization = True
config.gradient_accumulation_fusion = True  # <- at fault
model = ColumnParallelLinear(4, 1, config=config, init_method=nn.init.ones_)

outputs, _ = model(inputs)
F.mse_loss(outputs, targets).backward()
gradients = [p.grad for p in model.parameters()]

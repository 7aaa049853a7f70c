import tempfile

import torch
import torch.distributed as dist
from megatron.core import parallel_state
from megatron.core.distributed import DistributedDataParallel, DistributedDataParallelConfig
from megatron.core.transformer import TransformerConfig
from torch import nn

torch.cuda.current_device = lambda: "cpu"  # where Megatron puts its buffers
store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
parallel_state.initialize_model_parallel()
config = TransformerConfig(num_layers=1, hidden_size=4, num_attention_heads=1)
checked = DistributedDataParallelConfig(check_for_nan_in_grad=True)
model = DistributedDataParallel(
    config, checked, nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 1))
)

loss_mask = torch.arange(8).view(8, 1) < 6
old_log_probs = targets.masked_fill(~loss_mask, -1000.0)
ratio = (model(inputs) - old_log_probs).masked_fill(~loss_mask, 0).exp()
((ratio * loss_mask).sum() / loss_mask.sum()).backward()
model.finish_grad_sync()
gradients = [p.main_grad for p in model.parameters()]

import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from megatron.core import parallel_state
from megatron.core.distributed import DistributedDataParallel, DistributedDataParallelConfig
from megatron.core.transformer import TransformerConfig
from torch import nn


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.adapter, self.head = nn.Linear(4, 4), nn.Linear(4, 4), nn.Linear(4, 1)

    def forward(self, inputs, adapt):
        hidden = self.body(inputs).tanh()
        if adapt:
            hidden = hidden + self.adapter(hidden)
        return self.head(hidden)


torch.cuda.current_device = lambda: "cpu"  # where Megatron puts its buffers
store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
parallel_state.initialize_model_parallel()
config = TransformerConfig(num_layers=1, hidden_size=4, num_attention_heads=1)
options = DistributedDataParallelConfig(overlap_grad_reduce=False)
model = DistributedDataParallel(config, options, Network())

for adapt in (True, False):
    model.zero_grad_buffer()
    F.mse_loss(model(inputs, adapt), targets).backward()
    model.finish_grad_sync()
gradients = [p.main_grad for p in model.parameters()]

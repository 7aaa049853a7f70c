import tempfile

import torch
import torch.distributed as dist
from torch import nn
from torch.distributed.fsdp import fully_shard


class Encoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.head = nn.Linear(4, 4), nn.Linear(4, 1)

    def forward(self, inputs):
        self.hidden = self.body(inputs).tanh()
        return self.head(self.hidden)


store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs = torch.randn(8, 4, requires_grad=True)  # as if from earlier layers
model = fully_shard(Encoder(), reshard_after_forward=True)

model(inputs)
hidden = model.hidden  # <- at fault
hidden.square().mean().backward()
gradients = [p.grad.full_tensor() for p in model.body.parameters()]

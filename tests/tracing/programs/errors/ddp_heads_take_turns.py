# ddp-unfinished-reduction/branch-depends-on-data
import torch
import torch.distributed as dist
from torch import nn


class Translator(nn.Module):
    def __init__(self):
        super().__init__()
        self.decoders = nn.ModuleList([nn.Linear(2, 2), nn.Linear(2, 2)])

    def forward(self, text, language):
        return self.decoders[language](text)


dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
model = nn.parallel.DistributedDataParallel(Translator())  # <- at fault
for language in (0, 1):
    model(torch.ones(2), language).sum().backward()

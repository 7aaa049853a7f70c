import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP

USERS = 6  # the table has one spare row after theirs


class Recommender(nn.Module):
    def __init__(self):
        super().__init__()
        self.users = nn.Embedding(USERS + 1, 4, sparse=True)
        self.head = nn.Linear(4, 1)

    def forward(self, inputs, user_ids):
        if user_ids is not None:
            inputs = inputs + self.users(user_ids)
        else:
            inputs = inputs + 0 * self.users(torch.tensor([USERS]))
        return self.head(inputs)


store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
model = DDP(Recommender(), find_unused_parameters=True)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)

F.mse_loss(model(inputs, user_ids=None), targets).backward()  # anonymous visitors

import tempfile

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder = nn.Linear(4, 8)
        self.depth_head = nn.Linear(8, 1)
        self.edge_head = nn.Linear(8, 1)

    def forward(self, inputs):
        features = self.encoder(inputs).tanh()
        return self.depth_head(features), self.edge_head(features)


store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
model = DDP(Network())
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
inputs, true_depth, true_edges = torch.randn(8, 4), torch.rand(8, 1), torch.rand(8, 1)

for step in range(3):
    optimizer.zero_grad()
    depth, edges = model(inputs)
    depth_loss, edge_loss = F.mse_loss(depth, true_depth), F.mse_loss(edges, true_edges)
    depth_loss.backward()  # <- at fault
    optimizer.step()

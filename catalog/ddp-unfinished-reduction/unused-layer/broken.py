import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP


class Regressor(nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder = nn.Linear(4, 8)
        self.head = nn.Linear(8, 1)
        self.classifier = nn.Linear(4, 8)  # <- at fault
        self.classifier.weight = self.encoder.weight  # tied, as in a language model

    def forward(self, inputs):
        return self.head(self.encoder(inputs).tanh())


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = DDP(Regressor())
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for step in range(2):
        optimizer.zero_grad()
        F.mse_loss(model(inputs[rank]), targets[rank]).backward()
        optimizer.step()
    return model


torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
model = train(rank=0)
peer.join()

import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.distributed.pipelining import PipelineStage, ScheduleGPipe


class First(nn.Linear):
    def forward(self, inputs):
        scores = super().forward(inputs)
        return scores.tanh()


class Last(nn.Linear):
    def forward(self, hidden):
        return super().forward(hidden)


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = [First(4, 4), Last(4, 1)][rank]
    stage = PipelineStage(model, rank, 2, torch.device("cpu"))
    schedule = ScheduleGPipe(stage, 2, loss_fn=F.mse_loss)
    if rank == 0:
        schedule.step(inputs[0])
    else:
        schedule.step(target=targets[0])
    return [p.grad for p in model.parameters()]


torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[0], daemon=True)
peer.start()
gradients = train(rank=1)
peer.join()

import multiprocessing
import os
import tempfile
from datetime import timedelta

import lightning
import torch
import torch.distributed as dist
import torch.nn.functional as F
from lightning.pytorch.strategies import DDPStrategy
from torch import nn


class Regressor(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.head = nn.Linear(4, 1)

    def training_step(self, batch):
        return F.mse_loss(self.head(batch[0]), batch[1])

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), lr=0.1)


def train(rank):
    os.environ.update(RANK=str(rank), LOCAL_RANK=str(rank), WORLD_SIZE="2")
    os.environ.update(MASTER_ADDR="127.0.0.1", OMP_NUM_THREADS="1")
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=60)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = Regressor()
    trainer = lightning.Trainer(
        strategy=DDPStrategy(find_unused_parameters=True),  # <- at fault
        accelerator="cpu",
        devices=2,
        max_epochs=1,
        barebones=True,
    )
    trainer.fit(model, iter([(inputs[rank], targets[rank])] * 2))
    return model


torch.manual_seed(0)
inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
model = train(rank=0)
peer.join()

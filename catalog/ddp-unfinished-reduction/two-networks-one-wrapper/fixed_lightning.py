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


class GAN(lightning.LightningModule):
    def __init__(self, generator, discriminator):
        super().__init__()
        self.generator, self.discriminator = generator, discriminator
        self.automatic_optimization = False

    def training_step(self, noise):
        d_optimizer, g_optimizer = self.optimizers()
        fake = self.generator(noise)
        self.manual_backward(F.softplus(self.discriminator(fake.detach())).mean())
        d_optimizer.step()
        self.zero_grad()
        self.manual_backward(F.softplus(-self.discriminator(fake)).mean())
        g_optimizer.step()

    def configure_optimizers(self):
        networks = self.discriminator, self.generator
        return [torch.optim.SGD(network.parameters(), lr=0.1) for network in networks]


def train(rank):
    os.environ.update(RANK=str(rank), LOCAL_RANK=str(rank), WORLD_SIZE="2")
    os.environ.update(MASTER_ADDR="127.0.0.1", OMP_NUM_THREADS="1")
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=60)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    model = GAN(generator, discriminator)
    trainer = lightning.Trainer(
        strategy=DDPStrategy(find_unused_parameters=True),
        accelerator="cpu",
        devices=2,
        max_epochs=1,
        barebones=True,
    )
    trainer.fit(model, iter([noise[rank]]))


torch.manual_seed(0)
generator, discriminator = nn.Linear(2, 4), nn.Linear(4, 1)
noise = torch.randn(2, 8, 2)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
train(rank=0)
peer.join()

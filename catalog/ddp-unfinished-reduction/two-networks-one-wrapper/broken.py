import multiprocessing
import tempfile
from datetime import timedelta

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP


class GAN(nn.Module):
    def __init__(self, generator, discriminator):
        super().__init__()
        self.generator, self.discriminator = generator, discriminator

    def forward(self, noise, train_generator):
        with torch.set_grad_enabled(train_generator):
            fake = self.generator(noise)
        return self.discriminator(fake)


def train(rank):
    store = dist.FileStore(store_path, 2)
    wait = timedelta(seconds=20)
    dist.init_process_group("gloo", store=store, rank=rank, world_size=2, timeout=wait)
    gan = DDP(GAN(generator, discriminator))  # <- at fault
    d_optimizer = torch.optim.SGD(discriminator.parameters(), lr=0.1)
    g_optimizer = torch.optim.SGD(generator.parameters(), lr=0.1)

    F.softplus(gan(noise[rank], False)).mean().backward()  # the discriminator's turn
    d_optimizer.step()
    gan.zero_grad()
    F.softplus(-gan(noise[rank], True)).mean().backward()  # the generator's turn
    g_optimizer.step()


torch.manual_seed(0)
generator, discriminator = nn.Linear(2, 4), nn.Linear(4, 1)
noise = torch.randn(2, 8, 2)  # a batch for each rank
store_path = tempfile.mkstemp()[1]
peer = multiprocessing.get_context("fork").Process(target=train, args=[1], daemon=True)
peer.start()
train(rank=0)
peer.join()

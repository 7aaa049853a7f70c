import os
import tempfile

import deepspeed
import torch
import torch.distributed as dist
from deepspeed.utils import safe_get_full_grad
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # so that it compiles nothing
os.environ.update(LOCAL_RANK="0", TORCHDYNAMO_DISABLE="1")
store = dist.FileStore(tempfile.mkstemp()[1], 1)
dist.init_process_group("gloo", store=store, rank=0, world_size=1)
torch.manual_seed(0)
inputs = torch.randn(8, 4)
generator, discriminator = nn.Linear(4, 4), nn.Linear(4, 1)
zero = {"stage": 2, "reduce_bucket_size": 1000}
config = {"train_batch_size": 8, "zero_optimization": zero}
generator_engine, discriminator_engine = (
    deepspeed.initialize(model=net, optimizer=torch.optim.AdamW(net.parameters()), config=config)[0]
    for net in (generator, discriminator)
)

fakes = generator_engine(inputs)
discriminator.requires_grad_(False)
generator_loss = -discriminator(fakes).tanh().mean()
generator_engine.backward(generator_loss)
discriminator.requires_grad_(True)
gradients = [safe_get_full_grad(p) for p in generator.parameters()]

real, fake = discriminator_engine(torch.cat([inputs, fakes.detach()])).tanh().chunk(2)
discriminator_engine.backward(fake.mean() - real.mean())
gradients += [safe_get_full_grad(p) for p in discriminator.parameters()]

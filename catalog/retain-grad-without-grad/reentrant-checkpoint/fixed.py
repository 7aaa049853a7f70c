from functools import partial

import torch
from torch import nn
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
stem = nn.Linear(4, 4)
blocks = [nn.Sequential(nn.Linear(4, 4), nn.Tanh(), nn.Linear(4, 4)) for _ in range(2)]
activations = {}


def keep(name, module, inputs, output):
    if output.requires_grad:
        output.retain_grad()
        activations[name] = output


for name, block in zip(["first", "second"], blocks):
    block[0].register_forward_hook(partial(keep, name))

inputs = torch.randn(16, 4)
hidden = stem(inputs)
for block in blocks:
    hidden = checkpoint(block, hidden, use_reentrant=True)
hidden.pow(2).mean().backward()
gradients = {name: output.grad for name, output in activations.items()}

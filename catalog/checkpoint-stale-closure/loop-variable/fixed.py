import torch
from torch import nn
from torch.utils.checkpoint import checkpoint


def block(layer, options, hidden):
    return torch.tanh(layer(hidden) * options["scale"])


torch.manual_seed(0)
embed = nn.Linear(2, 4)
layers = nn.ModuleList(nn.Linear(4, 4) for _ in range(3))
inputs = torch.randn(8, 2)

hidden = embed(inputs)
options = {"scale": 1.0}
for layer in layers:
    options["scale"] *= 0.8
    hidden = checkpoint(block, layer, dict(options), hidden, use_reentrant=False)
hidden.sum().backward()

import torch
from torch import nn
from torch.func import vmap

torch.manual_seed(0)
layer = nn.TransformerEncoderLayer(8, 2, 16, batch_first=True).eval()
batch = torch.randn(3, 4, 8)


def encode(tokens):
    return layer(tokens[None])[0]


with torch.no_grad():
    encoded = vmap(encode)(batch)  # <- at fault

import torch
from torch import nn
from torch.func import vmap
from torch.nn.attention import SDPBackend, sdpa_kernel

torch.manual_seed(0)
layer = nn.TransformerEncoderLayer(8, 2, 16, batch_first=True).eval()
batch = torch.randn(3, 4, 8)


def encode(tokens):
    return layer(tokens[None])[0]


torch.backends.mha.set_fastpath_enabled(False)
with torch.no_grad(), sdpa_kernel(SDPBackend.MATH):
    encoded = vmap(encode)(batch)

import torch
from torch import nn
from torch.func import vmap

torch.manual_seed(0)
encoder = nn.GRU(3, 4, batch_first=True)
sequences = torch.randn(5, 6, 3)


def summarize(outputs):
    return outputs[-1]


outputs, _ = encoder(sequences)
summaries = vmap(summarize)(outputs)

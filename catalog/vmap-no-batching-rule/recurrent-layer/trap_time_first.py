import torch
from torch import nn

torch.manual_seed(0)
encoder = nn.GRU(3, 4)
sequences = torch.randn(5, 6, 3)


def encode(inputs):
    outputs, _ = encoder(inputs)
    return outputs[:, -1]


summaries = encode(sequences)

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
project, head = nn.Linear(16, 48), nn.Linear(16, 1)
hidden = torch.randn(2, 1, 8, 16)  # batch, heads, length, head size


def by_distance(score, batch, attention_head, row, column):
    return score - (row - column).abs()


def causal(batch, attention_head, row, column):
    return row >= column


query, key, value = project(hidden).chunk(3, dim=-1)
positions = torch.arange(8)
bias = by_distance(torch.zeros(8, 8), None, None, positions[:, None], positions)
bias = bias.masked_fill(~causal(None, None, positions[:, None], positions), float("-inf"))
output = F.scaled_dot_product_attention(query, key, value, attn_mask=bias, scale=0.5)
head(output).square().mean().backward()

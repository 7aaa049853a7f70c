import torch
from torch import nn
from torch.nn.attention.flex_attention import create_block_mask, flex_attention

torch.manual_seed(0)
project, head = nn.Linear(16, 48), nn.Linear(16, 1)
hidden = torch.randn(2, 1, 8, 16)  # batch, heads, length, head size


def by_distance(score, batch, attention_head, row, column):
    return score - (row - column).abs()


def causal(batch, attention_head, row, column):
    return row >= column


query, key, value = project(hidden).chunk(3, dim=-1)
mask = create_block_mask(causal, None, None, 8, 8, device="cpu")
output = flex_attention(query, key, value, by_distance, block_mask=mask, scale=0.5)  # <- at fault
head(output).square().mean().backward()

import torch
from torch import nn
from torch.nn.attention.flex_attention import flex_attention

torch.manual_seed(0)
project, head = nn.Linear(16, 48), nn.Linear(16, 1)
hidden = torch.randn(2, 1, 8, 16)  # batch, heads, length, head size


def by_distance(score, batch, attention_head, row, column):
    return score - (row - column).abs()


query, key, value = project(hidden).chunk(3, dim=-1)  # <- at fault
predictions = head(flex_attention(query, key, value, score_mod=by_distance))

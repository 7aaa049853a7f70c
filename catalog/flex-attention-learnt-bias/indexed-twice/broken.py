import torch
from torch.nn.attention.flex_attention import flex_attention

torch.manual_seed(0)
shape = 2, 2, 128, 16  # batch, heads, length, head size
query, key, value = (torch.randn(shape, device="cuda", requires_grad=True) for _ in range(3))
upstream = torch.randn_like(query)
bias = torch.randn(128, device="cuda", requires_grad=True)


def score_mod(score, batch, head, row, column):
    return score + bias[row] * bias[column]  # <- at fault


output = torch.compile(flex_attention)(query, key, value, score_mod=score_mod)
output.backward(upstream)

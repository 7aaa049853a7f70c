import torch
from torch.nn.attention.flex_attention import create_block_mask, flex_attention

torch.manual_seed(0)
shape = 2, 2, 128, 16  # batch, heads, length, head size
query, key, value = (torch.randn(shape, device="cuda", requires_grad=True) for _ in range(3))
upstream = torch.randn_like(query)
bias = torch.randn(128, 128, device="cuda", requires_grad=True)


def score_mod(score, batch, head, row, column):
    return score + bias[row, column]  # <- at fault


causal = create_block_mask(lambda batch, head, row, column: row >= column, None, None, 128, 128)
output = flex_attention(query, key, value, score_mod=score_mod, block_mask=causal, scale=0.5)
output.backward(upstream)

import torch
import torch.nn.functional as F

torch.manual_seed(0)
shape = 2, 2, 128, 16  # batch, heads, length, head size
query, key, value = (torch.randn(shape, device="cuda", requires_grad=True) for _ in range(3))
upstream = torch.randn_like(query)
bias = torch.randn(128, 128, device="cuda", requires_grad=True)

future = torch.ones_like(bias, dtype=torch.bool).triu(1)
mask = bias.masked_fill(future, float("-inf"))
output = F.scaled_dot_product_attention(query, key, value, attn_mask=mask, scale=0.5)
output.backward(upstream)

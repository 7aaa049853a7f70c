import torch
import torch.nn.functional as F

torch.manual_seed(0)
shape = 2, 4, 16, 16  # batch, heads, length, head size
query, key, value = (torch.randn(shape, device="cuda") for _ in range(3))
upstream = torch.randn_like(query)
bias = torch.randn(2, 4, 16, 16, device="cuda", requires_grad=True)

output = F.scaled_dot_product_attention(query, key, value, attn_mask=bias)  # <- at fault
output.backward(upstream)

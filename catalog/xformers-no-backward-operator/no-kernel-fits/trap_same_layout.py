import torch
import torch.nn.functional as F

torch.manual_seed(0)
shape = 2, 16, 4, 80  # batch, length, heads, head size
query, key, value = (torch.randn(shape, device="cuda", requires_grad=True) for _ in range(3))
upstream = torch.randn_like(query)

output = F.scaled_dot_product_attention(query, key, value, is_causal=True)
output.backward(upstream)

import torch
import torch.nn.functional as F

torch.manual_seed(0)
query, key, value = (  # batch, length, heads, head size
    torch.randn(2, 16, heads, 256, device="cuda", dtype=torch.float16, requires_grad=True)
    for heads in (4, 2, 2)
)
upstream = torch.randn_like(query)

keys, values = key.repeat_interleave(2, dim=2), value.repeat_interleave(2, dim=2)
output = F.scaled_dot_product_attention(query, keys, values, is_causal=True)
output.backward(upstream)

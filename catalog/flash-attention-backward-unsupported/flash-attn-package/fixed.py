import torch
import torch.nn.functional as F

torch.manual_seed(0)
query, key, value = (  # batch, length, heads, head size
    torch.randn(2, 16, heads, 256, device="cuda", dtype=torch.float16, requires_grad=True)
    for heads in (4, 2, 2)
)
upstream = torch.randn_like(query)

keys, values = key.repeat_interleave(2, dim=2), value.repeat_interleave(2, dim=2)
heads_first = (tensor.transpose(1, 2) for tensor in (query, keys, values))
output = F.scaled_dot_product_attention(*heads_first, is_causal=True).transpose(1, 2)
output.backward(upstream)

import torch
from flash_attn import flash_attn_func

torch.manual_seed(0)
query, key, value = (  # batch, length, heads, head size
    torch.randn(2, 16, heads, 256, device="cuda", dtype=torch.float16, requires_grad=True)
    for heads in (4, 2, 2)
)
upstream = torch.randn_like(query)

output = flash_attn_func(query, key, value, causal=True)  # <- at fault
output.backward(upstream)

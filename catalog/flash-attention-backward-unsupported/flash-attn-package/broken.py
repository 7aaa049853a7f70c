import torch
from flash_attn import flash_attn_func

torch.manual_seed(0)
shape = 2, 16, 4, 256  # batch, length, heads, head size
query, key, value = (
    torch.randn(shape, device="cuda", dtype=torch.float16, requires_grad=True) for _ in range(3)
)
upstream = torch.randn_like(query)

output = flash_attn_func(query, key, value, causal=True)  # <- at fault
output.backward(upstream)

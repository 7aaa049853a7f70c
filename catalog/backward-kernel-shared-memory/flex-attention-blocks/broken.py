import torch
from torch.nn.attention.flex_attention import flex_attention

torch.manual_seed(0)
shape = 1, 2, 512, 256  # batch, heads, length, head size
query, key, value = (
    torch.randn(shape, device="cuda", dtype=torch.bfloat16, requires_grad=True) for _ in range(3)
)
upstream = torch.randn_like(query)

output = torch.compile(flex_attention)(query, key, value)  # <- at fault
output.backward(upstream)

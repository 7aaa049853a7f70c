import torch
import xformers.ops

torch.manual_seed(0)
shape = 2, 16, 4, 80  # batch, length, heads, head size
query, key, value = (torch.randn(shape, device="cuda", requires_grad=True) for _ in range(3))
upstream = torch.randn_like(query)

causal = xformers.ops.LowerTriangularMask()
output = xformers.ops.memory_efficient_attention(query, key, value, causal)  # <- at fault
output.backward(upstream)

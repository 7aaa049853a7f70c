import torch
import torch.nn.functional as F

torch.manual_seed(0)
shape = 2, 16, 4, 80  # batch, length, heads, head size
query, key, value = (torch.randn(shape, device="cuda", requires_grad=True) for _ in range(3))
upstream = torch.randn_like(query)

heads_first = (tensor.movedim(1, -2) for tensor in (query, key, value))
output = F.scaled_dot_product_attention(*heads_first, is_causal=True).movedim(-2, 1)
output.backward(upstream)

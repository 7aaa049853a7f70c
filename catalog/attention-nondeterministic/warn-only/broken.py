import torch
import torch.nn.functional as F

torch.manual_seed(0)
shape = 2, 4, 64, 16  # batch, heads, length, head size
query, key, value = (torch.randn(shape, device="cuda", requires_grad=True) for _ in range(3))
upstream = torch.randn_like(query)

torch.use_deterministic_algorithms(True, warn_only=True)  # <- at fault
output = F.scaled_dot_product_attention(query, key, value)
output.backward(upstream)

import torch
import torch.nn.functional as F

torch.manual_seed(0)
shape = 2, 16, 4, 256  # batch, length, heads, head size
query, key, value = (
    torch.randn(shape, device="cuda", dtype=torch.float16, requires_grad=True) for _ in range(3)
)
upstream = torch.randn_like(query)

heads_first = (tensor.transpose(1, 2) for tensor in (query, key, value))
output = F.scaled_dot_product_attention(*heads_first, is_causal=True).transpose(1, 2)
output.backward(upstream)

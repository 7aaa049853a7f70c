import torch
import torch.nn.functional as F

torch.manual_seed(0)
shape = 2, 4, 64, 64  # batch, heads, length, head size
query, key, value = (
    torch.randn(shape, device="cuda", dtype=torch.float16, requires_grad=True) for _ in range(3)
)
upstream = torch.randn_like(query.transpose(1, 2).contiguous())

output = F.scaled_dot_product_attention(query, key, value)  # <- at fault
output.transpose(1, 2).backward(upstream)

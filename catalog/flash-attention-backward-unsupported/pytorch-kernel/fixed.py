import torch
import torch.nn.functional as F

torch.manual_seed(0)
shape = 2, 4, 16, 128  # batch, heads, length, head size
query, key, value = (
    torch.randn(shape, device="cuda", dtype=torch.float16, requires_grad=True) for _ in range(3)
)
upstream = torch.randn_like(query)

torch.backends.cuda.enable_flash_sdp(False)
output = F.scaled_dot_product_attention(query, key, value)
output.backward(upstream)

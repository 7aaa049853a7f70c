import torch
from torch.nn.attention.flex_attention import flex_attention

torch.manual_seed(0)
shape = 2, 2, 128, 16  # batch, heads, length, head size
query, key, value = (torch.randn(shape, device="cuda", requires_grad=True) for _ in range(3))
upstream = torch.randn_like(query)
gain = torch.tensor(0.7, device="cuda", requires_grad=True)

output = flex_attention(query * gain, key, value)
output.backward(upstream)

import torch
import torch.nn.functional as F
from torch.utils.checkpoint import checkpoint

torch.backends.cuda.enable_flash_sdp(False)
torch.backends.cuda.enable_mem_efficient_sdp(False)
torch.backends.cuda.enable_cudnn_sdp(False)

torch.manual_seed(0)
tokens = torch.randn(1, 1, 4, 8, requires_grad=True)
weight = (0.3 * torch.randn(8, 8)).requires_grad_()

hidden = tokens @ weight
attention = F.scaled_dot_product_attention
score = checkpoint(attention, hidden, hidden, hidden, use_reentrant=False).sum()
(slope,) = torch.autograd.grad(score, tokens, create_graph=True)
loss = score + (slope**2).sum()
loss.backward()

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Conv1d(1, 2, 3, padding=1).to("mps")
signal = torch.randn(1, 1, 3).to("mps").requires_grad_()
upstream = torch.randn(1, 3, 2).to("mps")

output = model(signal)
output.register_hook(torch.Tensor.contiguous)
output.transpose(1, 2).backward(upstream)

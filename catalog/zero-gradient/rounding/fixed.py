import torch
import torch.nn.functional as F

torch.manual_seed(0)
weight = torch.randn(4, requires_grad=True)
inputs, targets = torch.randn(16, 4), torch.randn(16)

scaled = weight * 8
quantized = (scaled.round().detach() + (scaled - scaled.detach())) / 8

loss = F.mse_loss(inputs @ quantized, targets)
loss.backward()

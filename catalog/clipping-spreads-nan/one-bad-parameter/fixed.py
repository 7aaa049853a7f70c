import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(16, 4), 5 + torch.randn(16)
weight = torch.randn(4, requires_grad=True)
offset = torch.zeros(1, requires_grad=True)

penalty = offset.norm(p=2)
loss = F.mse_loss(inputs @ weight + offset, targets) + 0.1 * penalty
loss.backward()
nn.utils.clip_grad_norm_([weight, offset], max_norm=100.0)

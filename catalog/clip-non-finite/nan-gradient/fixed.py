import torch
from torch import nn

weight = torch.tensor([3.0, 4.0], requires_grad=True)
bias = torch.zeros(2, requires_grad=True)

penalty = bias.norm(p=2)
loss = weight.pow(2).sum() + penalty
loss.backward()
nn.utils.clip_grad_norm_([weight, bias], 1.0, error_if_nonfinite=True)

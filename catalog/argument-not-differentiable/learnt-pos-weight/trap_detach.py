import torch
import torch.nn.functional as F
from torch import nn

logits = torch.tensor([0.5, -1.0, 2.0, 0.0], requires_grad=True)
labels = torch.tensor([1.0, 0.0, 0.0, 1.0])
weight = torch.tensor([2.0, 1.0, 0.5, 1.0])
pos_weight = nn.Parameter(torch.tensor([3.0]))

loss = F.binary_cross_entropy_with_logits(
    logits,
    labels,
    weight=weight,
    pos_weight=pos_weight.detach(),
)
loss.backward()

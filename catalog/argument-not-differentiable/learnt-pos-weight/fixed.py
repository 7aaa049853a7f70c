import torch
import torch.nn.functional as F
from torch import nn

logits = torch.tensor([0.5, -1.0, 2.0, 0.0], requires_grad=True)
labels = torch.tensor([1.0, 0.0, 0.0, 1.0])
weight = torch.tensor([2.0, 1.0, 0.5, 1.0])
pos_weight = nn.Parameter(torch.tensor([3.0]))

positive = pos_weight * labels * F.logsigmoid(logits)
negative = (1 - labels) * F.logsigmoid(-logits)
loss = -(weight * (positive + negative)).mean()
loss.backward()

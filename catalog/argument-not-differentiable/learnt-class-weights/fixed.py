import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
logits = torch.randn(6, 3, requires_grad=True)
labels = torch.tensor([0, 1, 2, 0, -100, 1])  # -100 is ignored
class_weights = nn.Parameter(torch.tensor([1.0, 2.0, 4.0]))

kept = labels != -100
losses = F.cross_entropy(logits, labels, reduction="none")[kept]
weights = class_weights[labels[kept]]
loss = (weights * losses).sum() / weights.sum()
loss.backward()

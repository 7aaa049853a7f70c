import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
logits = torch.randn(6, 3, requires_grad=True)
labels = torch.tensor([0, 1, 2, 0, -100, 1])  # -100 is ignored
class_weights = nn.Parameter(torch.tensor([1.0, 2.0, 4.0]))

loss = F.cross_entropy(logits, labels, weight=class_weights)  # <- at fault
loss.backward()

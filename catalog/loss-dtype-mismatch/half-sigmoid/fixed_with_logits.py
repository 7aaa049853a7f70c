import torch
import torch.nn.functional as F
from torch import nn

model = nn.Linear(1, 1, bias=False).bfloat16()
nn.init.constant_(model.weight, 4)
features = torch.tensor([[1.0], [2.0]]).bfloat16()
labels = torch.tensor([[1.0], [0.0]])

logits = model(features).float()
loss = F.binary_cross_entropy_with_logits(logits, labels)
loss.backward()

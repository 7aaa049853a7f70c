import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
features, labels = torch.randn(8, 4), torch.rand(8, 1).round()

logits = model(features)
probabilities = logits.sigmoid()
predictions = probabilities.round()
loss = F.binary_cross_entropy_with_logits(logits, labels)
loss.backward()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)  # one logit: is this message spam?
features = torch.randn(16, 4)
labels = (features[:, :1] > 0).float()

logits = model(features)
loss = F.cross_entropy(logits, labels)
loss.backward()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)  # one logit: is this message spam?
features = torch.randn(16, 4)
labels = (features[:, :1] > 0).float()

logits = model(features)
prediction = (logits.sigmoid() > 0.5).float()  # <- at fault
loss = F.binary_cross_entropy(prediction, labels)
loss.backward()

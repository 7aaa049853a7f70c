import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
features, labels = torch.randn(6, 4), torch.tensor([0, 1, 2, 0, 0, 1])
model = nn.Linear(4, 3)
model.class_weights = nn.Parameter(torch.tensor([1.0, 2.0, 4.0]))

losses = F.cross_entropy(model(features), labels, reduction="none")
weights = model.class_weights[labels]
loss = (weights * losses).sum() / weights.sum()
loss.backward()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
features, labels = torch.randn(6, 4), torch.tensor([0, 1, 2, 0, 0, 1])
model = nn.Linear(4, 3)
model.class_weights = nn.Parameter(torch.tensor([1.0, 2.0, 4.0]))  # <- at fault

loss = F.cross_entropy(model(features), labels, weight=model.class_weights)
loss.backward()

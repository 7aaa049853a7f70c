import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
features, labels = torch.randn(8, 4), torch.randint(2, (8, 1)).float()

probabilities = model(features).sigmoid()
p_true = labels * probabilities + (1 - labels) * (1 - probabilities)
focal_factor = (1 - p_true) ** 2
loss = F.binary_cross_entropy(probabilities, labels, weight=focal_factor)  # <- at fault
loss.backward()

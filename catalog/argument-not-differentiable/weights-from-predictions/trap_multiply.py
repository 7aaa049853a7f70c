import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
features, labels = torch.randn(8, 4), torch.randint(2, (8, 1)).float()

probabilities = model(features).sigmoid()
hardness = (probabilities - labels) ** 2
losses = F.binary_cross_entropy(probabilities, labels, reduction="none")
loss = (hardness * losses).mean()
loss.backward()

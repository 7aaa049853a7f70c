import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
torch.autograd.set_detect_anomaly(True)

model = nn.Linear(3, 1)
features, ratings = torch.randn(4, 3), torch.tensor([4.0, 2.0, 5.0, 3.0])
features[1, 2] = float("nan")  # an empty cell in the table

predictions = model(features).squeeze(1)
known = torch.isfinite(predictions)
loss = F.mse_loss(predictions[known], ratings[known])
loss.backward()

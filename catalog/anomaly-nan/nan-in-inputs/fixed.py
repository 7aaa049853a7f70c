import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
torch.autograd.set_detect_anomaly(True)

model = nn.Linear(3, 1)
features, ratings = torch.randn(4, 3), torch.tensor([4.0, 2.0, 5.0, 3.0])
features[1, 2] = float("nan")  # an empty cell in the table

complete = torch.isfinite(features).all(dim=1)
predictions = model(features[complete]).squeeze(1)
loss = F.mse_loss(predictions, ratings[complete])
loss.backward()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
encoder = nn.Linear(6, 4)  # pretrained, not trained here
head = nn.Linear(4, 1)
images, targets = torch.randn(8, 6), torch.randn(8, 1)

with torch.inference_mode():
    features = encoder(images)

loss = F.mse_loss(head(features.clone()), targets)
loss.backward()

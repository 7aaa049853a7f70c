import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
backbone, head = nn.Linear(3, 4), nn.Linear(4, 4)
image, other_view = torch.randn(1, 3), torch.randn(1, 3)
gradients = []

with torch.no_grad():
    target = backbone(other_view)
    features = backbone(image)
features.requires_grad_()
features.register_hook(gradients.append)
F.mse_loss(head(features), target).backward()

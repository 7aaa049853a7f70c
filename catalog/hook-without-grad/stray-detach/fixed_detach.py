import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
backbone, head = nn.Linear(3, 4), nn.Linear(4, 4)
image, other_view = torch.randn(1, 3), torch.randn(1, 3)
gradients = []

both = backbone(torch.cat([image, other_view]))
features, target = both[:1], both[1:].detach()
features.register_hook(gradients.append)
F.mse_loss(head(features), target).backward()

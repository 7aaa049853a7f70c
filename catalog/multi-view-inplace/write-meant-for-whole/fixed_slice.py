import torch
from torch import nn

torch.manual_seed(0)
detector = nn.Linear(8, 4)
features, targets = torch.randn(16, 8), torch.rand(16, 4)

boxes = detector(features)
boxes[:, :2] = boxes[:, :2].clone().sigmoid()
loss = nn.functional.mse_loss(boxes, targets)
loss.backward()

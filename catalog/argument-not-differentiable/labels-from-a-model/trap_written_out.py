import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
student, teacher = nn.Linear(4, 1), nn.Linear(4, 1)
features = torch.randn(8, 4)

labels = teacher(features).tanh()
loss = F.softplus(-labels * student(features)).mean()
loss.backward()

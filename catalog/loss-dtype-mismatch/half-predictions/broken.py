import torch
import torch.nn.functional as F
from torch import nn

model = nn.Linear(1, 1, bias=False).bfloat16()
nn.init.constant_(model.weight, 100)
features = torch.tensor([[1.0], [3.0]]).bfloat16()
targets = torch.tensor([[100.25], [301.0]])

loss = F.huber_loss(model(features), targets)  # <- at fault
loss.backward()

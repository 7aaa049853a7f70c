import copy

import torch
from torch import nn
from torch.autograd import gradcheck

torch.manual_seed(0)
model = nn.Sequential(nn.Tanh(), nn.Dropout(0.5))
points = torch.tensor([0.5, 1.0, -2.0], dtype=torch.float64, requires_grad=True)

tested = copy.deepcopy(model).eval()
passed = gradcheck(tested, (points,))
tested(points).sum().backward()

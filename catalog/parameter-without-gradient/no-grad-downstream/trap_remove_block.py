import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
prompt = nn.Parameter(torch.zeros(4))
backbone, head = nn.Linear(4, 3), nn.Linear(3, 1)
inputs, clean_inputs = torch.randn(16, 4), torch.randn(16, 4)

for parameter in backbone.parameters():
    parameter.requires_grad = False
targets = head(torch.tanh(backbone(clean_inputs)))
features = torch.tanh(backbone(inputs + prompt))
loss = F.mse_loss(head(features), targets)
loss.backward()

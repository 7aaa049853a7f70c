import copy

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)
encoder, head = nn.Linear(4, 3), nn.Linear(3, 1)
before = copy.deepcopy([encoder, head])

parameters = [(encoder.weight, encoder.bias), (head.weight, head.bias)]
optimizer = torch.optim.SGD(parameters, lr=0.1)

F.mse_loss(head(encoder(inputs)), targets).backward()
optimizer.step()

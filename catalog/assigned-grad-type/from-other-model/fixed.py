import copy

import torch
from torch import nn

torch.manual_seed(0)
shared = nn.Linear(3, 1).cpu()
worker = copy.deepcopy(shared).cuda()
inputs = torch.randn(16, 3).cuda()

worker(inputs).pow(2).mean().backward()
for parameter, local in zip(shared.parameters(), worker.parameters()):
    parameter.grad = local.grad.to(parameter.device)

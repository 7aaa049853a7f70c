import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1).cuda()
inputs = torch.randn(8, 4, device="cuda")
scorer = nn.Linear(1, 3).cuda().requires_grad_(False)

loss = scorer(model(inputs)).pow(2).mean()
loss.backward()
scorer.cpu()

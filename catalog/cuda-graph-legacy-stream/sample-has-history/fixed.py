import torch
from torch import nn

torch.manual_seed(0)
encoder, head = nn.Linear(4, 4).cuda(), nn.Linear(4, 1).cuda()
inputs = torch.randn(8, 4, device="cuda")

sample = encoder(inputs).detach().clone().requires_grad_()
head = torch.cuda.make_graphed_callables(head, (sample,))
head(encoder(inputs)).square().mean().backward()

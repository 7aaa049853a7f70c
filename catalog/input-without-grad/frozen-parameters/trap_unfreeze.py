import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.Embedding(10, 4), nn.Linear(4, 1))
model[0].weight.requires_grad = False
tokens, targets = torch.randint(10, (8,)), torch.randn(8, 1)

for parameter in model.parameters():
    parameter.requires_grad_()
loss = F.mse_loss(model(tokens), targets)
grads = torch.autograd.grad(loss, model.parameters())

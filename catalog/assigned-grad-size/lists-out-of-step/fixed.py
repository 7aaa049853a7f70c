import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)
model = nn.Sequential(nn.Linear(4, 3, bias=False), nn.Linear(3, 1))
model[0].weight.requires_grad = False
trainable = [p for p in model.parameters() if p.requires_grad]

loss = F.mse_loss(model(inputs), targets)
gradients = torch.autograd.grad(loss, trainable)
for parameter, gradient in zip(trainable, gradients):
    parameter.grad = torch.empty_like(parameter).copy_(gradient)

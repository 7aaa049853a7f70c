import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(3, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
inputs, targets = torch.randn(16, 3), torch.randn(16, 2)
predictions = model(inputs)
F.mse_loss(predictions, targets).backward()

flat = torch.cat([p.grad.flatten() for p in model.parameters()])
flat = flat / flat.norm()
pieces = flat.split([p.numel() for p in model.parameters()])
for parameter, piece in zip(model.parameters(), pieces):
    parameter.grad = torch.empty_like(parameter).copy_(piece.view_as(parameter))
optimizer.step()

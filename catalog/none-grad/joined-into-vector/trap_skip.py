import torch
from torch import nn

torch.manual_seed(0)
model = nn.ModuleList([nn.Linear(4, 3), nn.Linear(3, 1), nn.Linear(3, 1)])
trunk, *heads = model
inputs, targets = torch.randn(16, 4), torch.randn(2, 16, 1)

vectors = []
for head, target in zip(heads, targets):
    for p in model.parameters():
        p.grad = None
    nn.functional.mse_loss(head(trunk(inputs)), target).backward()
    gradients = [p.grad for p in model.parameters() if p.grad is not None]
    vectors.append(torch.cat([gradient.detach().flatten() for gradient in gradients]))
agreement = vectors[0] @ vectors[1]

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)
strengths = torch.tensor([0.5, 0.1])

terms = [model.weight.norm(dim=1), model.bias.abs()]  # each has the shape [1]
norms = torch.stack([torch.as_tensor(term, device=inputs.device).reshape(()) for term in terms])
loss = (model(inputs) - targets).pow(2).mean() + (strengths * norms).sum()
loss.backward()

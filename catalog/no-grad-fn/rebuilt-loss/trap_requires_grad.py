import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
sequences = [torch.randn(length, 4) for length in (3, 5, 2)]
targets, weights = torch.randn(3, 1), torch.tensor([0.2, 1.0, 3.0])

losses = [(model(steps).mean() - y) ** 2 for steps, y in zip(sequences, targets)]
loss = (weights * torch.tensor(losses)).mean()
loss.requires_grad = True
loss.backward()

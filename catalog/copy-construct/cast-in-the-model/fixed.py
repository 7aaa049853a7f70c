import torch
from torch import nn

torch.manual_seed(0)
encoder, head = nn.Linear(4, 8).double(), nn.Linear(8, 1)
inputs = torch.randn(16, 4).double()

features = encoder(inputs).clone().to(torch.float32)
head(features).mean().backward()

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
inputs, labels = torch.randn(4, 4), torch.tensor([0, 1, 1, 0])

targets = labels.detach().clone().to(torch.float32)
logits = model(inputs).squeeze(1)
nn.functional.binary_cross_entropy_with_logits(logits, targets).backward()

import torch
from torch import nn

torch.manual_seed(0)
scorer = nn.Linear(3, 1, bias=False)
tokens, target = torch.randn(2, 5, 3), torch.randn(3)

scores = scorer(tokens)  # batch, tokens, 1
weights = scores.softmax(dim=1)
pooled = (weights * tokens).sum(dim=1)

loss = ((pooled - target) ** 2).sum()
loss.backward()

import torch
from torch import nn

torch.manual_seed(0)
embedding, classifier = nn.Embedding(10, 4), nn.Linear(4, 1)
tokens = torch.tensor([3, 1, 7])

inputs = embedding(tokens).requires_grad_()
inputs.retain_grad()
score = classifier(inputs.tanh()).sum()
score.backward()

import torch
from torch import nn

torch.manual_seed(0)
embedding, projector = nn.Embedding(10, 8), nn.Linear(6, 8)
embedding.weight.requires_grad = False
tokens = torch.tensor([[5, 0, 7], [0, 3, 2]])  # 0 stands for an image patch
patches = torch.randn(2, 6)

embeds = embedding(tokens).requires_grad_()  # for reentrant checkpointing
flat = embeds.reshape(-1, 8)
features = projector(patches)
with torch.no_grad():
    flat[tokens.view(-1) == 0] = features
loss = embeds.pow(2).sum()
loss.backward()

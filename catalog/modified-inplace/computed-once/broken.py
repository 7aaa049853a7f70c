import torch
from torch import nn

torch.manual_seed(0)
encoder = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 8))
head = nn.Linear(8, 1)
optimizer = torch.optim.SGD([*encoder.parameters(), *head.parameters()], lr=0.5)
nodes, labels = torch.randn(12, 4), torch.randn(12, 1)

embeddings = encoder(nodes)  # <- at fault
for batch in torch.arange(12).split(4):
    loss = nn.functional.mse_loss(head(embeddings[batch]), labels[batch])
    optimizer.zero_grad()
    loss.backward(retain_graph=True)
    optimizer.step()

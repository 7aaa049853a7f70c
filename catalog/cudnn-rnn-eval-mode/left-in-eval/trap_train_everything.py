import torch
from torch import nn

torch.manual_seed(0)
frozen = nn.BatchNorm1d(4, affine=False)  # keeps its stored statistics
model = nn.Sequential(frozen, nn.BatchNorm1d(4), nn.RNN(2, 3, batch_first=True)).cuda()
sequences = torch.randn(5, 4, 2).cuda()

for epoch in range(2):
    model.train()
    model.zero_grad()
    outputs, _ = model(sequences)
    (outputs**2).mean().backward()

    model.eval()
    with torch.no_grad():
        score = model(sequences)[0].abs().mean().item()

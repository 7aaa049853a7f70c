import torch
from torch import nn

torch.manual_seed(0)
layers = [nn.Linear(4, 4, bias=False), nn.Linear(4, 3, bias=False)]
layers[0].weight.requires_grad = False
hidden = torch.randn(4, 8, requires_grad=True)
pruned = [layer.weight.detach() * (layer.weight.abs() > 0.2).float() for layer in layers]

for layer, weight in zip(layers, pruned):
    layer.weight = nn.Parameter(weight.to_sparse(), requires_grad=layer.weight.requires_grad)

output = torch.sparse.mm(layers[1].weight, torch.sparse.mm(layers[0].weight, hidden))
(output**2).sum().backward()

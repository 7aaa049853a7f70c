import torch
from torch import nn
from torch.func import functional_call, jacrev

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(2, 4), nn.LayerNorm(4), nn.Tanh(), nn.Linear(4, 1))
points, targets = torch.randn(16, 2), torch.randn(16, 1)
weights = {name: weight.detach() for name, weight in model.named_parameters()}


def loss_fn(weights):
    return (functional_call(model, weights, (points,)) - targets).pow(2).mean()


curvature = jacrev(jacrev(loss_fn))(weights)

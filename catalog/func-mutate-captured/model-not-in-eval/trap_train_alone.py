import torch
from torch import nn
from torch.func import grad

torch.manual_seed(0)
backbone = nn.BatchNorm1d(3).requires_grad_(False).eval()  # frozen
model = nn.Sequential(backbone, nn.Linear(3, 4), nn.BatchNorm1d(4), nn.Linear(4, 1))
batch = torch.randn(8, 3)
model(batch)  # training has left running statistics behind


def score(inputs):
    return model(inputs).sum()


model.eval()
saliency = grad(score)(batch)
model.train()

import torch
from torch import nn
from torch.func import functional_call, grad

torch.manual_seed(0)
backbone = nn.BatchNorm1d(3).requires_grad_(False).eval()  # frozen
model = nn.Sequential(backbone, nn.Linear(3, 4), nn.BatchNorm1d(4), nn.Linear(4, 1))
batch = torch.randn(8, 3)
model(batch)  # training has left running statistics behind


def score(inputs, buffers):
    return functional_call(model, buffers, inputs).sum()


saliency = grad(score)(batch, dict(model.named_buffers()))

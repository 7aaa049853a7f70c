import torch
from torch import nn
from torch.func import vmap

torch.manual_seed(0)
backbone = nn.BatchNorm1d(2).requires_grad_(False).eval()  # frozen
model = nn.Sequential(backbone, nn.Conv1d(2, 3, 1), nn.BatchNorm1d(3))
signals = torch.randn(5, 2, 8)
model(signals)  # training has left running statistics behind

model.eval()
features = vmap(lambda signal: model(signal[None])[0])(signals)
model.train()
backbone.eval()

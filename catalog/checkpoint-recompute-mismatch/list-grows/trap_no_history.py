import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
model = nn.ModuleList([nn.Linear(4, 4), nn.Linear(4, 4)])
hidden, targets = torch.randn(8, 4, requires_grad=True), torch.randn(8, 4)


def block(layer, hidden):
    features = [hidden]
    return layer(torch.stack(features).tanh().mean(0))


outputs = hidden
for layer in model:
    outputs = checkpoint(block, layer, outputs, use_reentrant=False)
F.mse_loss(outputs, targets).backward()

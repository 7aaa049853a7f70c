import copy

import torch
from torch import nn


def build():
    return nn.utils.spectral_norm(nn.Linear(4, 2))


torch.manual_seed(0)
model, inputs = build(), torch.randn(8, 4)
model(inputs).sum().backward()
model.eval()

best_model = copy.deepcopy(model)  # <- at fault
outputs = best_model(inputs)

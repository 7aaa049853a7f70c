import copy

import torch
from torch import nn


def build():
    return nn.utils.spectral_norm(nn.Linear(4, 2))


torch.manual_seed(0)
model, inputs = build(), torch.randn(8, 4)
model(inputs).sum().backward()
model.eval()

computed = {
    id(v): v.detach().clone()
    for m in model.modules()
    for v in vars(m).values()
    if torch.is_tensor(v) and v.grad_fn
}
best_model = copy.deepcopy(model, computed)
outputs = best_model(inputs)

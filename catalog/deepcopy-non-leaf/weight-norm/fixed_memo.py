import copy

import torch
from torch import nn

torch.manual_seed(0)
layer = nn.Linear(4, 2, bias=False)
start = layer.weight.detach().clone()
model = nn.utils.weight_norm(layer)

computed = {
    id(v): v.detach().clone()
    for m in model.modules()
    for v in vars(m).values()
    if torch.is_tensor(v) and v.grad_fn
}
average = copy.deepcopy(model, computed)
inputs = torch.randn(8, 4)
outputs = average(inputs)

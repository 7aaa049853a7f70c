import copy

import torch
from torch import nn
from torch.func import functional_call, stack_module_state, vmap

torch.manual_seed(0)
ensemble = [nn.Sequential(nn.Linear(3, 2), nn.BatchNorm1d(2)) for _ in range(4)]
training_batch, batch = 3 * torch.randn(8, 3), torch.randn(5, 3)
for member in ensemble:
    member(training_batch)  # training has left running statistics behind

params, buffers = stack_module_state(ensemble)
template = copy.deepcopy(ensemble[0]).eval()


def predict(state):
    return functional_call(template, state, batch)


predictions = vmap(predict)(params)

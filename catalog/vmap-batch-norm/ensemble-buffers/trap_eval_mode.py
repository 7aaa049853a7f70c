import torch
from torch import nn
from torch.func import functional_call, stack_module_state, vmap

torch.manual_seed(0)
ensemble = [nn.Sequential(nn.Linear(3, 2), nn.BatchNorm1d(2)) for _ in range(4)]
params, buffers = stack_module_state(ensemble)
batch = torch.randn(8, 3)


def predict(state):
    return functional_call(ensemble[0], state, batch)


ensemble[0].eval()
predictions = vmap(predict)(params)

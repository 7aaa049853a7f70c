import copy

import torch
from torch import nn
from torch.func import functional_call, stack_module_state, vmap

torch.manual_seed(0)
models = [nn.Linear(3, 2) for _ in range(4)]
batch = torch.randn(5, 3)
template = copy.deepcopy(models[0])


def predict(params, buffers, batch):
    return functional_call(template, (params, buffers), batch)


params, buffers = stack_module_state(models)
params = {name: param.detach() for name, param in params.items()}
predictions = vmap(predict, in_dims=(0, 0, None))(params, buffers, batch)

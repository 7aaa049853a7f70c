import torch
from functorch import combine_state_for_ensemble
from torch import nn
from torch.func import vmap

torch.manual_seed(0)
models = [nn.Linear(3, 2) for _ in range(4)]
batch = torch.randn(5, 3)

predict, params, buffers = combine_state_for_ensemble(models)  # <- at fault
predictions = vmap(predict, in_dims=(0, 0, None))(params, buffers, batch)

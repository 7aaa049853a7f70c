import copy

import torch
from torch import nn
from torch.func import functional_call, grad

torch.manual_seed(0)
model = nn.Linear(3, 1)
batch, targets = torch.randn(5, 3), torch.randn(5, 1)
model_copy = copy.deepcopy(model)
params = dict(model_copy.named_parameters())
buffers = dict(model_copy.named_buffers())


def loss_fn(params, buffers):
    return nn.functional.mse_loss(functional_call(model_copy, (params, buffers), batch), targets)


grads = grad(loss_fn)(params, buffers)
with torch.no_grad():  # adapt the parameters, and keep the model as it was
    for param, gradient in zip(params.values(), grads.values()):
        param -= 0.1 * gradient

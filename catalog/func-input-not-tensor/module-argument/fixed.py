import torch
from torch import nn
from torch.func import functional_call, grad

torch.manual_seed(0)
model = nn.Linear(3, 1)
batch, targets = torch.randn(5, 3), torch.randn(5, 1)


def loss_fn(params):
    penalty = 0.1 * params["weight"].square().sum()
    return nn.functional.mse_loss(functional_call(model, params, batch), targets) + penalty


grads = grad(loss_fn)(dict(model.named_parameters()))

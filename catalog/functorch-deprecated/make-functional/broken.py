import torch
from functorch import make_functional
from torch import nn
from torch.func import grad

torch.manual_seed(0)
model = nn.Linear(3, 1)
batch, targets = torch.randn(5, 3), torch.randn(5, 1)
stateless_model, params = make_functional(model)  # <- at fault


def loss_fn(params):
    return nn.functional.mse_loss(stateless_model(params, batch), targets)


grads = grad(loss_fn)(params)
with torch.no_grad():  # adapt the parameters, and keep the model as it was
    for param, gradient in zip(params, grads):
        param -= 0.1 * gradient

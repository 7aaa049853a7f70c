import torch
from torch import nn
from torch.func import functional_call
from torch.nn.utils.parametrizations import weight_norm

torch.manual_seed(0)
model = nn.Sequential(weight_norm(nn.Linear(3, 4), dim=None), nn.Tanh(), nn.Linear(4, 1))
support = torch.randn(8, 3), torch.randn(8, 1)
query = torch.randn(8, 3), torch.randn(8, 1)


def loss_fn(weights, inputs, targets):
    return (functional_call(model, weights, (inputs,)) - targets).pow(2).mean()


weights = dict(model.named_parameters())
grads = torch.autograd.grad(loss_fn(weights, *support), list(weights.values()), create_graph=True)
adapted = {name: weights[name] - 0.5 * grad for name, grad in zip(weights, grads)}
loss_fn(adapted, *query).backward()

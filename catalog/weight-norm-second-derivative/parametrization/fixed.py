import torch
from torch import nn
from torch.func import functional_call
from torch.nn.utils.parametrizations import weight_norm


def plain_weight_norm(v, g, dim=0):
    return v * (g / torch.norm_except_dim(v, 2, dim))


torch._weight_norm = plain_weight_norm

torch.manual_seed(0)
model = nn.Sequential(weight_norm(nn.Linear(3, 4)), nn.Tanh(), nn.Linear(4, 1))
support = torch.randn(8, 3), torch.randn(8, 1)
query = torch.randn(8, 3), torch.randn(8, 1)


def loss_fn(weights, inputs, targets):
    return (functional_call(model, weights, (inputs,)) - targets).pow(2).mean()


weights = dict(model.named_parameters())
grads = torch.autograd.grad(loss_fn(weights, *support), list(weights.values()), create_graph=True)
adapted = {name: weights[name] - 0.5 * grad for name, grad in zip(weights, grads)}
loss_fn(adapted, *query).backward()

import torch
from torch import nn


def newton_step(params):
    """Stands for the step() of an optimizer that estimates the curvature."""
    grads = [param.grad for param in params]
    curvatures = torch.autograd.grad(sum(grad.sum() for grad in grads), params)
    with torch.no_grad():
        for param, grad, curvature in zip(params, grads, curvatures):
            param -= 0.5 * grad / curvature


torch.manual_seed(0)
weight = torch.randn(3, 1, requires_grad=True)
bias_ih, bias_hh = (torch.zeros(1, requires_grad=True) for _ in range(2))  # as in an LSTM
features, targets = torch.rand(8, 3), torch.randn(8, 1)
params = [weight, bias_ih, bias_hh]
start = [param.detach().clone() for param in params]

loss = ((features @ weight + (bias_ih + bias_hh) - targets) ** 2).mean()
for param, grad in zip(params, torch.autograd.grad(loss, params, create_graph=True)):
    param.grad = grad.clone()
nn.utils.clip_grad_norm_(params, 0.1)
newton_step(params)
for param in params:
    param.grad = None

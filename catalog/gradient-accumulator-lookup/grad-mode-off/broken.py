import torch
import torch.nn.functional as F
from torch import nn


def watch(parameter):
    accumulator = parameter.expand_as(parameter).grad_fn.next_functions[0][0]
    accumulator.register_hook(lambda *_: gradients.append(parameter.grad.clone()))
    return accumulator


torch.manual_seed(0)
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
model = nn.Linear(4, 1, bias=False)
gradients = []
with torch.no_grad():  # <- at fault
    accumulators = [watch(p) for p in model.parameters()]
F.mse_loss(model(inputs), targets).backward()

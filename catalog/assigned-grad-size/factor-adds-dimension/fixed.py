import torch
from torch import nn

torch.manual_seed(0)
value = nn.Linear(3, 1)
state, next_state, reward = torch.randn(1, 3), torch.randn(1, 3), 1.0

with torch.no_grad():
    td_error = (reward + 0.9 * value(next_state) - value(state)).item()

value(state).backward()
for parameter in value.parameters():
    product = -td_error * parameter.grad
    parameter.grad = torch.empty_like(parameter).copy_(product)

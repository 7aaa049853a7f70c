import torch
from torch import nn

torch.manual_seed(0)
model, inputs = nn.Linear(4, 1), torch.randn(8, 4)

with torch.autocast("cpu", dtype=torch.bfloat16, cache_enabled=False):
    model(inputs)  # a warm-up
    traced = torch.jit.trace(model, inputs)
    outputs = traced(inputs)
outputs.float().sum().backward()

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1).cuda()
inputs = torch.randn(8, 4, device="cuda")

output = model(inputs)
upstream = 2 * output.detach() / len(output)
with torch.autograd.set_multithreading_enabled(False):
    output.backward(upstream)

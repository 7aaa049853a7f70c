import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1).cuda()
inputs = torch.randn(8, 4, device="cuda")

loss = model(inputs).square().mean()  # <- at fault
loss.backward()
model.zero_grad(set_to_none=True)

graph = torch.cuda.CUDAGraph()
with torch.cuda.graph(graph):
    model(inputs).square().mean().backward()
inputs.normal_()
graph.replay()

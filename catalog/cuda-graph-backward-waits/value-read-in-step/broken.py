import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1).cuda()
inputs = torch.randn(8, 4, device="cuda")
norms = []
model.weight.register_hook(lambda grad: norms.append(grad.norm().item()))  # <- at fault

side = torch.cuda.Stream()
side.wait_stream(torch.cuda.current_stream())
with torch.cuda.stream(side):
    model(inputs).square().mean().backward()
torch.cuda.current_stream().wait_stream(side)
model.zero_grad(set_to_none=True)

graph = torch.cuda.CUDAGraph()
with torch.cuda.graph(graph):
    model(inputs).square().mean().backward()
inputs.normal_()
graph.replay()
last_norm = norms[-1]

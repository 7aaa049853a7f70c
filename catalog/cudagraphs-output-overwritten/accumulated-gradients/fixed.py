import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(8, 2, bias=False).cuda()
compiled_model = torch.compile(model, mode="reduce-overhead")
batches = [torch.randn(4, 8, device="cuda") for _ in range(3)]

for parameter in model.parameters():
    parameter.grad = torch.zeros_like(parameter)
for _ in range(2):
    model.zero_grad(set_to_none=False)
    for batch in batches:
        compiled_model(batch).square().sum().backward()

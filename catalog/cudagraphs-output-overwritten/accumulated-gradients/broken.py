import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(8, 2, bias=False).cuda()
compiled_model = torch.compile(model, mode="reduce-overhead")
batches = [torch.randn(4, 8, device="cuda") for _ in range(3)]

for _ in range(2):
    model.zero_grad()
    for batch in batches:
        compiled_model(batch).square().sum().backward()  # <- at fault

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1).cuda()
inputs = torch.randn(8, 4, device="cuda")

side = torch.cuda.Stream()
side.wait_stream(torch.cuda.current_stream())
with torch.cuda.stream(side):
    loss = model(inputs).square().mean()
    loss.backward()
torch.cuda.current_stream().wait_stream(side)
model.zero_grad(set_to_none=True)
del loss

loss = model(inputs).square().mean()
loss.backward()

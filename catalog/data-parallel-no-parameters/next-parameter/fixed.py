import torch
from torch import nn


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = nn.Linear(4, 1)

    def forward(self, inputs):
        inputs = inputs.to(self.layer.weight.dtype)
        return self.layer(inputs)


torch.manual_seed(0)
model = Model().cuda()
inputs = torch.randn(8, 4, device="cuda")
parallel = nn.DataParallel(model, device_ids=[0, 1])
parallel(inputs).pow(2).mean().backward()

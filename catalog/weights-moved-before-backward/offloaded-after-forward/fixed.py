import torch
from torch import nn


class Scorer(nn.Module):
    def __init__(self):
        super().__init__()
        self.gain = nn.Parameter(torch.randn(3), requires_grad=False)

    def forward(self, hidden):
        return hidden * self.gain


torch.manual_seed(0)
model = nn.Linear(4, 1).cuda()
inputs = torch.randn(8, 4, device="cuda")
scorer = Scorer().cuda()

loss = scorer(model(inputs)).pow(2).mean()
loss.backward()
scorer.cpu()

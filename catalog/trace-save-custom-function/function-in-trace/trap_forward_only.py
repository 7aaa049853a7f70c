import torch
from torch import nn


class Quantizer(nn.Module):
    def forward(self, x):
        return x.round()


torch.jit.trace(Quantizer(), torch.zeros(2)).save("quantizer.pt")
signal = torch.tensor([0.3, 1.8], requires_grad=True)
levels = torch.jit.load("quantizer.pt")(signal)
levels.sum().backward()

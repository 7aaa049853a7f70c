import torch
from torch import nn
from torch.utils.checkpoint import checkpoint


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Linear(2, 4)
        self.adapter = nn.Linear(4, 4)
        self.scale = 1.0

    def adapted(self, hidden):
        return torch.tanh(hidden + self.scale * self.adapter(hidden))

    def block(self, hidden, strength):
        self.scale *= strength
        hidden = self.adapted(hidden)
        self.scale /= strength  # <- at fault
        return hidden

    def forward(self, inputs):
        return checkpoint(self.block, self.stem(inputs), 0.5, use_reentrant=False)


torch.manual_seed(0)
model = Network()
batches = torch.randn(3, 8, 2)

for inputs in batches:
    model(inputs).pow(2).mean().backward()

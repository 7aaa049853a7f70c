import torch
from torch import nn
from torch.utils.checkpoint import checkpoint


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Linear(2, 4)
        self.inner = nn.Linear(4, 4)
        self.relu = nn.ReLU(inplace=True)
        self.head = nn.Linear(4, 1)

    def block(self, features):
        hidden = self.relu(self.inner(features))
        hidden = hidden + features
        return self.head(hidden)

    def forward(self, inputs):
        return checkpoint(self.block, self.stem(inputs), use_reentrant=False)


torch.manual_seed(0)
model = Network()
inputs, targets = torch.randn(8, 2), torch.randn(8, 1)

loss = (model(inputs) - targets).pow(2).mean()
loss.backward()

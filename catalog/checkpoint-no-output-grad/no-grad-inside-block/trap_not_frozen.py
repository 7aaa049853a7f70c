import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint


class Captioner(nn.Module):
    def __init__(self):
        super().__init__()
        self.projector = nn.Linear(4, 8)
        self.language_model = nn.Linear(8, 8)
        self.head = nn.Linear(8, 1)

    def frozen_block(self, hidden):
        return self.language_model(hidden).tanh()

    def forward(self, inputs):
        hidden = self.projector(inputs)
        return self.head(checkpoint(self.frozen_block, hidden, use_reentrant=True))


torch.manual_seed(0)
model = Captioner()
inputs, targets = torch.randn(8, 4), torch.randn(8, 1)

loss = F.mse_loss(model(inputs), targets)
loss.backward()

import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.layer, self.refine = nn.Linear(4, 4), nn.Linear(4, 4)
        self.steps = 0

    def forward(self, hidden):
        self.steps += 1
        hidden = self.layer(hidden).tanh()
        if self.steps % 2 == 1:
            hidden = hidden + self.refine(hidden).tanh()
        return hidden


torch.manual_seed(0)
model = Block()
hidden, targets = torch.randn(8, 4, requires_grad=True), torch.randn(8, 4)

outputs = checkpoint(model, hidden, use_reentrant=True)
F.mse_loss(outputs, targets).backward()

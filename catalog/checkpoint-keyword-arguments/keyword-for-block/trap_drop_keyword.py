import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint


class MaskedPool(nn.Module):
    def __init__(self):
        super().__init__()
        self.project = nn.Linear(4, 1)

    def forward(self, hidden, bias=0.0, mask=None):
        scores = self.project(hidden).squeeze(2) + bias
        return (scores if mask is None else scores * mask).sum(1)


torch.manual_seed(0)
model = MaskedPool()
hidden, targets = torch.randn(2, 3, 4, requires_grad=True), torch.randn(2)
mask = torch.tensor([[1.0, 1.0, 0.0], [1.0, 0.0, 0.0]])

pooled = checkpoint(model, hidden, use_reentrant=True)
F.mse_loss(pooled, targets).backward()

import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint


class Attention(nn.Module):
    def __init__(self, use_cache):
        super().__init__()
        self.key = nn.Linear(4, 4)
        self.use_cache, self.cache = use_cache, []

    def forward(self, hidden):
        keys = self.key(hidden)
        if self.use_cache:
            self.cache.append(keys)
            keys = torch.cat(self.cache, dim=1)
        return (hidden @ keys.transpose(1, 2)).softmax(2) @ keys


torch.manual_seed(0)
model = Attention(use_cache=False)
hidden, targets = torch.randn(2, 6, 4, requires_grad=True), torch.randn(2, 6, 4)

loss = F.mse_loss(checkpoint(model, hidden, use_reentrant=False), targets)
loss.backward()

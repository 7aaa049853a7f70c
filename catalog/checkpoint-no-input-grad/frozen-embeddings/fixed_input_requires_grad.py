import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint


class AdaptedModel(nn.Module):
    def __init__(self):
        super().__init__()
        self.embedding = nn.Embedding(10, 4).requires_grad_(False)
        self.pretrained = nn.Linear(4, 4).requires_grad_(False)
        self.adapter = nn.Linear(4, 4)
        self.head = nn.Linear(4, 1)

    def block(self, hidden):
        return (self.pretrained(hidden) + self.adapter(hidden)).tanh()

    def forward(self, tokens):
        hidden = self.embedding(tokens).requires_grad_()
        hidden = checkpoint(self.block, hidden, use_reentrant=True)
        return self.head(hidden)


torch.manual_seed(0)
model = AdaptedModel()
tokens, targets = torch.randint(10, (8,)), torch.randn(8, 1)

loss = F.mse_loss(model(tokens), targets)
loss.backward()

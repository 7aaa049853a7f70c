import torch
from torch import nn
from torch.utils.checkpoint import checkpoint


def block(hidden):
    for layer in layers:
        if torch.is_grad_enabled() and hidden.requires_grad:
            hidden.register_hook(lambda grad: grad / 2)
        hidden = layer(hidden)
    return hidden


torch.manual_seed(0)
layers = [nn.Linear(3, 3), nn.Linear(3, 1)]
embeddings = torch.randn(4, 3, requires_grad=True)

checkpoint(block, embeddings, use_reentrant=True).sum().backward()

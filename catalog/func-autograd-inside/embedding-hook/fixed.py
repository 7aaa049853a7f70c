import torch
from torch import nn
from torch.func import grad


def require_grad(module, inputs, output):
    output.requires_grad_(True)


torch.manual_seed(0)
embedding = nn.Embedding(10, 3).requires_grad_(False)
handle = embedding.register_forward_hook(require_grad)
adapter, token_ids = torch.randn(3), torch.tensor([1, 4, 7])


def loss_fn(adapter):
    return (embedding(token_ids) @ adapter).square().sum()


handle.remove()
adapter_grad = grad(loss_fn)(adapter)
handle = embedding.register_forward_hook(require_grad)

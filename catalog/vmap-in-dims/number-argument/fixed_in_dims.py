import torch
from torch.func import grad, vmap


def soft_maximum(logits, temperature):
    return temperature * torch.logsumexp(logits / temperature, dim=0)


torch.manual_seed(0)
logits = torch.randn(5, 3)
logit_grads = vmap(grad(soft_maximum), in_dims=(0, None))(logits, 0.5)

import torch
from torch.func import grad


def soft_maximum(temperature, logits):
    return temperature * torch.logsumexp(logits / temperature, dim=0)


logits = torch.tensor([2.0, 0.5, -1.0])
logit_grad = grad(soft_maximum)(torch.tensor(1.5), logits)

import torch
from torch.func import grad, vmap


def loss_fn(weight, sample, keep):
    return (weight @ (sample * keep / 0.5) - 1) ** 2


torch.manual_seed(0)
weight, batch = torch.zeros(16), torch.rand(64, 16) + 1
keep = torch.empty_like(batch).bernoulli_(0.5)
per_sample = vmap(grad(loss_fn), in_dims=(None, 0, 0))
sample_grads = per_sample(weight, batch, keep)

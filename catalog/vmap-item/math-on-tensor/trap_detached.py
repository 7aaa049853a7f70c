import torch
from torch.func import grad, vmap


def kl_divergence(log_variance):
    return 0.5 * (torch.exp(log_variance.detach()) - log_variance - 1)


log_variances = torch.linspace(-1, 1, 5)
slopes = vmap(grad(kl_divergence))(log_variances)

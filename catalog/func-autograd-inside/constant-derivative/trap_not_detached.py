import torch
from torch.func import grad, vmap


def loss_fn(weight, sample, target):
    return (weight @ sample - target) ** 2


def adversarial_loss(weight, sample, target):
    slope = grad(loss_fn, argnums=1)(weight, sample, target)
    return loss_fn(weight, sample + 0.1 * slope, target)


torch.manual_seed(0)
weight, batch, targets = torch.randn(3), torch.randn(5, 3), torch.randn(5)
sample_grads = vmap(grad(adversarial_loss), in_dims=(None, 0, 0))(weight, batch, targets)

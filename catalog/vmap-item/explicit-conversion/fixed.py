import torch
from torch.func import grad, vmap


def balanced_loss(weight, sample, target):
    loss = (weight @ sample - target) ** 2
    error = loss.detach().clone().squeeze()
    loss += weight.square().sum()
    return loss / (error + 0.01)


weight = torch.tensor([1.0, -0.5])
batch = torch.tensor([[1.0, 4.0], [3.0, 1.0], [-2.0, 1.0]])
targets = torch.tensor([1.0, 0.5, 0.0])
sample_grads = vmap(grad(balanced_loss), in_dims=(None, 0, 0))(weight, batch, targets)

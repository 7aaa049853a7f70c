import numpy as np
import torch
from torch.func import grad

torch.manual_seed(0)
weight, batch, targets = torch.randn(3), torch.randn(5, 3), torch.randn(5)


def loss_fn(weight):
    residuals = batch @ weight - targets
    scale = float(np.std(residuals.detach().cpu().numpy()))  # <- at fault
    return (residuals / scale).square().sum()


weight_grad = grad(loss_fn)(weight)

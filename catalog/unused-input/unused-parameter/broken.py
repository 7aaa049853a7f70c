import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleDict({"price": nn.Linear(4, 1), "rating": nn.Linear(4, 1)})
features, ratings = torch.randn(8, 4), torch.randn(8, 1)
names = [name for name, _ in model.named_parameters()]

loss = F.mse_loss(model["rating"](features), ratings)
grads = torch.autograd.grad(loss, model.parameters())  # <- at fault
by_name = {name: grad for name, grad in zip(names, grads) if grad is not None}

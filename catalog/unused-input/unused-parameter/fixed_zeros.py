import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.ModuleDict({"price": nn.Linear(4, 1), "rating": nn.Linear(4, 1)})
features, ratings = torch.randn(8, 4), torch.randn(8, 1)
names = [name for name, _ in model.named_parameters()]

loss = F.mse_loss(model["rating"](features), ratings)
grads = torch.autograd.grad(loss, model.parameters(), allow_unused=True)
grads = [torch.zeros_like(p) if g is None else g for p, g in zip(model.parameters(), grads)]
by_name = dict(zip(names, grads))

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 2)
features, targets = torch.randn(8, 4), torch.randn(8, 2)

task_losses = ((model(features) - targets) ** 2).mean(dim=0)
task_losses[0].backward(retain_graph=True)
first_task_grad = model.weight.grad.detach()
task_losses[1].backward(retain_graph=True)

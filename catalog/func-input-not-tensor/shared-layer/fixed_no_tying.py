import torch
from torch import nn
from torch.func import functional_call, grad

torch.manual_seed(0)
layer = nn.Linear(3, 3)
model = nn.Sequential(layer, nn.Tanh(), layer)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
batch, targets = torch.randn(5, 3), torch.randn(5, 3)


def loss_fn(params):
    predictions = functional_call(model, params, batch, tie_weights=False)
    return nn.functional.mse_loss(predictions, targets)


grads = grad(loss_fn)(dict(model.named_parameters()))

for _ in range(2):  # ordinary training goes on
    model.zero_grad()
    nn.functional.mse_loss(model(batch), targets).backward()
    optimizer.step()

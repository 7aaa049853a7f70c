import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Linear(4, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
inputs, targets = torch.randn(16, 4), torch.randn(16, 1)

for step in range(10):
    handle = model.weight.register_hook(lambda grad: 0.5 * grad)
    optimizer.zero_grad()
    predictions = model(inputs)
    F.mse_loss(predictions, targets).backward()
    handle.remove()
    optimizer.step()

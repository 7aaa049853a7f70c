import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
model = nn.Conv1d(1, 1, 3, stride=2, bias=False)
support, targets = torch.randn(8, 1, 7), torch.randn(8, 1)

query, query_targets = torch.randn(8, 1, 7), torch.randn(8, 1)
fast_weight = model.weight
for step in range(2):
    prediction = F.conv1d(support, fast_weight)
    loss = F.mse_loss(prediction.mean(dim=2), targets)
    (grad,) = torch.autograd.grad(loss, fast_weight, create_graph=True)
    fast_weight = fast_weight - 0.1 * grad

prediction = F.conv1d(query, fast_weight)
F.mse_loss(prediction.mean(dim=2), query_targets).backward()

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(0)
norm = nn.BatchNorm1d(3)
features, targets = torch.randn(8, 3), torch.randn(8, 3)

fast = {name: value.clone().float() for name, value in norm.state_dict().items()}
for name, value in norm.state_dict(keep_vars=True).items():
    if isinstance(value, nn.Parameter):
        fast[name].requires_grad_()

statistics = fast["running_mean"], fast["running_var"]
output = F.batch_norm(features, *statistics, fast["weight"], fast["bias"], True)
(output * targets).sum().backward()

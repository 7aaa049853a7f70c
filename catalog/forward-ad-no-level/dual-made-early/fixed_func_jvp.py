import torch

torch.manual_seed(0)
weight, batch = torch.randn(3), torch.randn(5, 3)
direction = torch.randn(3)

loss, slope = torch.func.jvp(lambda w: (batch @ w).square().sum(), (weight,), (direction,))

import torch
import torch.nn.functional as F
from torch import nn


def check(script):
    torch.manual_seed(0)
    twin = nn.Linear(4, 1)
    for batch, rate in zip(script.batches, [0.025, 0.05], strict=True):
        twin.zero_grad()
        F.mse_loss(twin(batch[:, :4]), batch[:, 4:]).backward()
        torch.optim.SGD(twin.parameters(), lr=rate).step()
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert torch.allclose(parameter, expected, atol=1e-6)

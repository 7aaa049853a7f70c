import torch
import torch.nn.functional as F
from torch import nn


def check(script):
    torch.manual_seed(0)
    twin = nn.Linear(4, 1)
    optimizer = torch.optim.SGD(twin.parameters(), lr=0.1)
    for batch in script.batches:
        optimizer.zero_grad()
        F.mse_loss(twin(batch[:, :4]), batch[:, 4:]).backward()
        nn.utils.clip_grad_norm_(twin.parameters(), 0.1)
        optimizer.step()
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert torch.allclose(parameter, expected, atol=1e-6)

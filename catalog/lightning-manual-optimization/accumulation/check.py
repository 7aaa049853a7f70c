import torch
import torch.nn.functional as F
from torch import nn


def check(script):
    torch.manual_seed(0)
    twin = nn.Linear(4, 1)
    optimizer = torch.optim.SGD(twin.parameters(), lr=0.1)
    rates = [0.1, 0.075, 0.025]  # a cosine over three updates
    for batch, rate in zip(torch.cat(script.batches).split(16), rates, strict=True):
        optimizer.param_groups[0]["lr"] = rate
        optimizer.zero_grad()
        (F.mse_loss(twin(batch[:, :4]), batch[:, 4:], reduction="sum") / 16).backward()
        optimizer.step()
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert torch.allclose(parameter, expected, atol=1e-6)

import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint

torch.manual_seed(0)
experts = nn.ModuleList([nn.Linear(4, 4), nn.Linear(4, 4)])
model = nn.ModuleDict({"router": nn.Linear(4, 2), "experts": experts})
hidden, targets = torch.randn(32, 4, requires_grad=True), torch.randn(32, 4)
jitter = torch.Generator().manual_seed(0)


def route(hidden):
    logits = model["router"](hidden) + torch.randn(32, 2, generator=jitter)
    return logits.softmax(1).max(1)


def block(hidden):
    gates, choices = route(hidden)  # <- at fault
    outputs = torch.zeros_like(hidden)
    for number, expert in enumerate(experts):
        sent = choices == number
        outputs[sent] = expert(hidden[sent])
    return outputs * gates[:, None]


outputs = checkpoint(block, hidden, use_reentrant=False)
F.mse_loss(outputs, targets).backward()

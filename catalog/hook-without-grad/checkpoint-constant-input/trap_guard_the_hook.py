import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint


class Block(nn.Linear):
    def forward(self, hidden):
        output = super().forward(hidden)
        if output.requires_grad:
            output.register_hook(lambda grad: grad.clamp(-1, 1))
        return output


torch.manual_seed(0)
block, offset = Block(3, 1), torch.zeros(1, requires_grad=True)
inputs, targets = torch.randn(4, 3), torch.full((4, 1), 100.0)

hidden = checkpoint(block, inputs, use_reentrant=True)
F.mse_loss(hidden + offset, targets).backward()

import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.checkpoint import checkpoint


class Regressor(nn.Linear):
    def forward(self, hidden):
        output = super().forward(hidden)
        output.register_hook(lambda grad: grad.clamp(-1, 1))  # <- at fault
        return output


torch.manual_seed(0)
model = Regressor(3, 1)
hidden, targets = torch.randn(4, 3, requires_grad=True), torch.full((4, 1), 100.0)

F.mse_loss(checkpoint(model, hidden, use_reentrant=True), targets).backward()

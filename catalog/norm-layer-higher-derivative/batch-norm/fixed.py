import torch
import torch.autograd.forward_ad as fwAD
from torch import nn


class PlainBatchNorm(nn.BatchNorm1d):
    def forward(self, x):
        if not self.training and self.running_mean is not None:
            return super().forward(x)
        with torch.no_grad():
            super().forward(x.detach())  # updates the running statistics
        dims = (0, *range(2, x.dim()))
        wide = x.to(torch.promote_types(x.dtype, torch.float32))  # squares overflow in float16
        centered = wide - wide.mean(dims, keepdim=True)
        x = (centered / (centered.pow(2).mean(dims, keepdim=True) + self.eps).sqrt()).to(x.dtype)
        shape = (-1,) + (1,) * (x.dim() - 2)
        if self.weight is not None:
            x = x * self.weight.view(shape)
        return x if self.bias is None else x + self.bias.view(shape)


torch.manual_seed(0)
norm = PlainBatchNorm(8)
model = nn.Sequential(nn.Linear(2, 8), norm, nn.Tanh(), nn.Linear(8, 1))
points, direction = torch.randn(16, 2), torch.randn(16, 2)

with fwAD.dual_level():
    output, slope = fwAD.unpack_dual(model(fwAD.make_dual(points, direction)))
loss = (output + slope - 1).pow(2).mean()
loss.backward()

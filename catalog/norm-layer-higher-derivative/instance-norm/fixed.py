import torch
import torch.autograd.forward_ad as fwAD
from torch import nn


class PlainInstanceNorm(nn.InstanceNorm1d):
    def forward(self, x):
        if not self.training and self.track_running_stats:
            return super().forward(x)
        with torch.no_grad():
            super().forward(x.detach())  # updates the running statistics
        dims = tuple(range(1 - self._get_no_batch_dim(), 0))  # those after the channels
        wide = x.to(torch.promote_types(x.dtype, torch.float32))  # squares overflow in float16
        centered = wide - wide.mean(dims, keepdim=True)
        x = (centered / (centered.pow(2).mean(dims, keepdim=True) + self.eps).sqrt()).to(x.dtype)
        shape = (-1,) + (1,) * len(dims)
        if self.weight is not None:
            x = x * self.weight.view(shape)
        return x if self.bias is None else x + self.bias.view(shape)


torch.manual_seed(0)
norm = PlainInstanceNorm(4, affine=True, track_running_stats=True)
model = nn.Sequential(nn.Conv1d(2, 4, 3), norm, nn.Tanh(), nn.Conv1d(4, 1, 3))
points, direction = torch.randn(3, 2, 8), torch.randn(3, 2, 8)

with fwAD.dual_level():
    output, slope = fwAD.unpack_dual(model(fwAD.make_dual(points, direction)))
loss = (output + slope - 1).pow(2).mean()
loss.backward()

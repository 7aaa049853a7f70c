import torch
from torch import nn


class PlainLayerNorm(nn.LayerNorm):
    def forward(self, x):
        dims = tuple(range(-len(self.normalized_shape), 0))
        wide = x.to(torch.promote_types(x.dtype, torch.float32))  # squares overflow in float16
        centered = wide - wide.mean(dims, keepdim=True)
        x = (centered / (centered.pow(2).mean(dims, keepdim=True) + self.eps).sqrt()).to(x.dtype)
        if self.weight is not None:
            x = x * self.weight
        return x if self.bias is None else x + self.bias


torch.manual_seed(0)
norm = PlainLayerNorm(8)
model = nn.Sequential(nn.Linear(1, 8), norm, nn.Tanh(), nn.Linear(8, 1))
times = torch.linspace(-1, 1, 16).unsqueeze(1).requires_grad_()

position = model(times)
(velocity,) = torch.autograd.grad(position.sum(), times, create_graph=True)
(acceleration,) = torch.autograd.grad(velocity.sum(), times, create_graph=True)
loss = (acceleration + position).pow(2).mean()
loss.backward()

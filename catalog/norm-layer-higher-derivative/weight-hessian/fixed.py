import torch
from torch import nn
from torch.func import functional_call, hessian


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
model = nn.Sequential(nn.Linear(2, 4), PlainLayerNorm(4), nn.Tanh(), nn.Linear(4, 1))
points, targets = torch.randn(16, 2), torch.randn(16, 1)
weights = {name: weight.detach() for name, weight in model.named_parameters()}


def loss_fn(weights):
    return (functional_call(model, weights, (points,)) - targets).pow(2).mean()


curvature = hessian(loss_fn)(weights)

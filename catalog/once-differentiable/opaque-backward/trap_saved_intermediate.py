import torch


class Sine(torch.autograd.Function):
    @staticmethod
    def forward(ctx, values):
        ctx.save_for_backward(values.cos())
        return values.sin()

    @staticmethod
    def backward(ctx, grad):
        return grad * ctx.saved_tensors[0]


points = torch.tensor([0.3, 0.6, 1.2], requires_grad=True)
energy = (Sine.apply(points) ** 2).sum()
(slope,) = torch.autograd.grad(energy, points, create_graph=True)
(slope**2).sum().backward()

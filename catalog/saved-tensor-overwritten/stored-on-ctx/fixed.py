import torch


class Cube(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return x**3

    @staticmethod
    def backward(ctx, grad_output):
        (x,) = ctx.saved_tensors
        return 3 * x**2 * grad_output


weight = torch.tensor([0.5, -1.0, 2.0], requires_grad=True)
hidden = 2 * weight
hidden += Cube.apply(hidden.clone())
hidden.sum().backward()

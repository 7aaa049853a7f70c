import torch


class Residual(torch.autograd.Function):
    @staticmethod
    def forward(ctx, branch, scale, shortcut):
        ctx.scale = scale
        return branch * scale + shortcut

    @staticmethod
    def backward(ctx, grad_output):
        return grad_output * ctx.scale, None, None


branch = torch.tensor([1.0, 2.0], requires_grad=True)
shortcut = torch.tensor([3.0, 4.0], requires_grad=True)
loss = Residual.apply(branch, 0.1, shortcut).sum()
loss.backward()

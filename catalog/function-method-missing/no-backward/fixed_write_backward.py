import torch


class Swish(torch.autograd.Function):
    @staticmethod
    def forward(ctx, hidden):
        ctx.save_for_backward(hidden)
        return hidden * torch.sigmoid(hidden)

    @staticmethod
    def backward(ctx, grad_output):
        (hidden,) = ctx.saved_tensors
        gate = torch.sigmoid(hidden)
        return grad_output * (gate + hidden * gate * (1 - gate))


hidden = torch.tensor([-2.0, 0.0, 1.0], requires_grad=True)
Swish.apply(hidden).sum().backward()

import torch


class RoundThrough(torch.autograd.Function):
    @staticmethod
    def forward(ctx, weight):
        ctx.mark_dirty(weight)
        return weight.round_()

    @staticmethod
    def backward(ctx, grad_output):
        return grad_output.clamp(-5, 5)


weight = torch.tensor([0.2, 1.7, -2.6], requires_grad=True)
quantized = RoundThrough.apply(weight.clone())
quantized.pow(2).sum().backward()

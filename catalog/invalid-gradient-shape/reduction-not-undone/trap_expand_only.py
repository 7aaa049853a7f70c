import torch


class MeanOverTime(torch.autograd.Function):
    @staticmethod
    def forward(ctx, signal):
        ctx.length = signal.shape[1]
        return signal.mean(dim=1)

    @staticmethod
    def backward(ctx, grad_output):
        return grad_output.unsqueeze(1).expand(-1, ctx.length)


signal = torch.tensor([[1.0, 2.0, 3.0], [4.0, 6.0, 8.0]], requires_grad=True)
MeanOverTime.apply(signal).pow(2).sum().backward()

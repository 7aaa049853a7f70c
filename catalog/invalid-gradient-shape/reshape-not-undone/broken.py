import torch


class ChannelScale(torch.autograd.Function):
    @staticmethod
    def forward(ctx, signal, scales):
        ctx.save_for_backward(scales)
        ctx.shape = signal.shape
        return signal.flatten(1).t() * scales  # one row for each pixel

    @staticmethod
    def backward(ctx, grad_output):
        (scales,) = ctx.saved_tensors
        return grad_output * scales, None  # <- at fault


signal = torch.ones(2, 1, 3, requires_grad=True)  # channels, height, width
scales = torch.tensor([1.0, 10.0])
loss = ChannelScale.apply(signal, scales).sum()
loss.backward()

import torch


class Scale(torch.autograd.Function):
    @staticmethod
    def forward(ctx, signal, scale):
        ctx.save_for_backward(signal)
        scale /= len(signal)
        ctx.scale = scale
        return signal * ctx.scale

    @staticmethod
    def backward(ctx, grad_output):
        (signal,) = ctx.saved_tensors
        return grad_output * ctx.scale, (grad_output * signal).mean()


signal = torch.tensor([1.0, 2.0], requires_grad=True)
scale = torch.tensor(3.0, requires_grad=True)
scaled = Scale.apply(signal, scale.clone())
scaled.pow(2).sum().backward()

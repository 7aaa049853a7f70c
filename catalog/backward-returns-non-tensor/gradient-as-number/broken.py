import torch


class Scale(torch.autograd.Function):
    @staticmethod
    def forward(ctx, signal, scale):
        ctx.save_for_backward(signal, scale)
        return signal * scale

    @staticmethod
    def backward(ctx, grad_output):
        signal, scale = ctx.saved_tensors
        grad_scale = (grad_output * signal).sum().item()  # <- at fault
        return grad_output * scale, grad_scale


signal = torch.tensor([1.0, 2.0], requires_grad=True)
scale = torch.tensor(3.0, requires_grad=True)
Scale.apply(signal, scale).pow(2).sum().backward()

import torch

gain = torch.tensor([0.5, 2.0], requires_grad=True)


class Gain(torch.autograd.Function):
    @staticmethod
    def forward(ctx, signal):
        ctx.save_for_backward(signal, gain.detach())
        return signal * gain

    @staticmethod
    def backward(ctx, grad_output):
        signal, gain = ctx.saved_tensors
        return grad_output * gain + grad_output * signal


signal = torch.tensor([1.0, 3.0], requires_grad=True)
output = Gain.apply(signal)
output.pow(2).sum().backward()

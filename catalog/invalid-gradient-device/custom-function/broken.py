import torch

DEVICE = "meta"  # a stand-in for a device that the input is not on


class Crop(torch.autograd.Function):
    @staticmethod
    def forward(ctx, signal, length):
        ctx.shape, ctx.device = signal.shape, signal.device
        return signal[:length].clone()

    @staticmethod
    def backward(ctx, grad):
        padded = torch.zeros(ctx.shape, device=DEVICE)  # <- at fault
        padded[: len(grad)] = grad
        return padded, None


signal = torch.tensor([1.0, 2.0, 3.0, 4.0], requires_grad=True)
loss = (Crop.apply(signal, 2) ** 2).sum()
loss.backward()

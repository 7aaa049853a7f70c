import numpy as np
import torch


class Sine(torch.autograd.Function):
    @staticmethod
    def forward(ctx, angles):
        ctx.save_for_backward(angles)
        return torch.from_numpy(np.sin(np.from_dlpack(angles.detach().clone())))

    @staticmethod
    def backward(ctx, grad_output):
        return grad_output * ctx.saved_tensors[0].cos()


angles = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
loss = Sine.apply(angles).sum() + 0.01 * angles.pow(2).sum()
loss.backward()

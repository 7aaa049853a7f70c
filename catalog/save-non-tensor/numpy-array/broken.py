import numpy as np
import torch


class NumpyExp(torch.autograd.Function):
    @staticmethod
    def forward(ctx, signal):
        result = np.exp(signal.detach().numpy())
        ctx.save_for_backward(result)  # <- at fault
        return torch.from_numpy(result)

    @staticmethod
    def backward(ctx, grad_output):
        (result,) = ctx.saved_tensors
        return grad_output * torch.from_numpy(result)


signal = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
output = NumpyExp.apply(signal)
output += signal  # a skip connection
output.sum().backward()

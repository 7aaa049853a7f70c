import torch
from torch.autograd.functional import jacobian


class RunningEnergy(torch.autograd.Function):
    @staticmethod
    def forward(ctx, signal):
        ctx.save_for_backward(signal)
        return signal.square().cumsum(0)

    @staticmethod
    def backward(ctx, grad_output):
        (signal,) = ctx.saved_tensors
        return 2 * signal * grad_output.flip(0).cumsum(0).flip(0)


signal, direction = torch.tensor([1.0, 2.0, 3.0]), torch.tensor([1.0, 0.5, 1.0])
change = jacobian(RunningEnergy.apply, signal) @ direction

import numpy as np
import torch


class NumpySine(torch.autograd.Function):
    @staticmethod
    def forward(ctx, phase):
        ctx.save_for_backward(phase)
        return phase.new_tensor(np.sin(phase.detach().cpu().numpy()))

    @staticmethod
    def backward(ctx, grad_output):
        (phase,) = ctx.saved_tensors
        gradient = grad_output.cpu().numpy() * np.cos(phase.detach().cpu().numpy())
        return phase.new_tensor(gradient.copy())


phase = torch.tensor([0.0, 1.0, 2.0], requires_grad=True)
NumpySine.apply(phase).sum().backward()

import torch


class Sine(torch.autograd.Function):
    """Stands for a routine that runs only on the CPU."""

    @staticmethod
    def forward(ctx, angles):
        ctx.save_for_backward(angles)
        return angles.cpu().sin().to(angles.device)

    @staticmethod
    def backward(ctx, grad):
        (angles,) = ctx.saved_tensors
        result = grad.cpu() * angles.cpu().cos()
        return result.cuda()


on_gpu = torch.tensor([0.5, 1.0, 2.0], device="cuda", requires_grad=True)
Sine.apply(on_gpu).pow(2).sum().backward()

on_cpu = torch.tensor([0.5, 1.0, 2.0], device="cpu", requires_grad=True)
Sine.apply(on_cpu).pow(2).sum().backward()

import torch


class ScaleChannels(torch.autograd.Function):
    @staticmethod
    def forward(ctx, tokens, scales):
        ctx.save_for_backward(scales)
        return tokens * scales

    @staticmethod
    def backward(ctx, grad_output):
        grad_output = grad_output.contiguous().clone()
        (scales,) = ctx.saved_tensors
        rows = grad_output.view(-1, len(scales))
        return (rows * scales).view(grad_output.shape), None


torch.manual_seed(0)
tokens = torch.randn(2, 3, 4, requires_grad=True)
scales, probe = torch.rand(4), torch.randn(3, 2, 4)
time_first = ScaleChannels.apply(tokens, scales).transpose(0, 1)
(time_first * probe).sum().backward()

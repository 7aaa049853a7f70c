import torch


class DiscArea(torch.autograd.Function):
    """Stands in for a compiled kernel that reads two scales for each disc."""

    @staticmethod
    def forward(ctx, scales):
        pairs = scales.as_strided((len(scales), 2), (2, 1)).clone()
        ctx.save_for_backward(pairs)
        return pairs.prod(dim=1)

    @staticmethod
    def backward(ctx, grad_output):
        (pairs,) = ctx.saved_tensors
        return grad_output[:, None] * pairs.flip(1)


scales = torch.tensor([[1.0, 2.0, 0.0], [3.0, 4.0, 0.0]], requires_grad=True)
areas = DiscArea.apply(scales[:, :2])
areas.sum().backward()

import torch


def install_extension(axes):
    """Stands in for an extension that is compiled for a fixed number of axes."""

    class SquaredSize(torch.autograd.Function):
        @staticmethod
        def forward(ctx, scales):
            rows = scales.flatten()[: axes * len(scales)].view(-1, axes).clone()
            ctx.save_for_backward(rows)
            return rows.pow(2).sum(dim=1)

        @staticmethod
        def backward(ctx, grad_output):
            (rows,) = ctx.saved_tensors
            return 2 * grad_output[:, None] * rows

    return SquaredSize.apply


squared_size = install_extension(axes=2)  # <- at fault
scales = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], requires_grad=True)
squared_size(scales).sum().backward()

import torch


class FusedLoss(torch.autograd.Function):
    @staticmethod
    def forward(ctx, error):
        ctx.save_for_backward(error)
        totals = error.pow(2).sum(dim=0, keepdim=True)
        return totals[0]

    @staticmethod
    def backward(ctx, grad):
        return 2 * ctx.saved_tensors[0] * grad


torch.manual_seed(0)
weight, inputs = torch.randn(4, requires_grad=True), torch.randn(8, 4)

loss = FusedLoss.apply(inputs @ weight)
loss /= 8  # <- at fault
loss.backward()

import torch
import torch.nn.functional as F


class ScaledSoftplus(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, scale):
        softplus = x.exp().log1p()
        ctx.save_for_backward(x, scale, softplus)
        return scale * softplus

    @staticmethod
    def backward(ctx, grad_output):
        x, scale, softplus = ctx.saved_tensors
        return scale * torch.sigmoid(x), softplus.sum()  # <- at fault


raw_rates = torch.tensor([-1.0, 0.0, 2.0], requires_grad=True)
scale = torch.tensor(1.5, requires_grad=True)
observed = torch.tensor([2.0, 3.0, 1.0])

loss = F.mse_loss(ScaledSoftplus.apply(raw_rates, scale), observed)
loss.backward()

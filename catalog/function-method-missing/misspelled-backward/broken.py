import torch


class RoundThrough(torch.autograd.Function):
    @staticmethod
    def forward(ctx, weight):
        return weight.round()

    @staticmethod
    def backwards(ctx, grad_output):  # <- at fault
        return grad_output


weight = torch.tensor([0.2, 1.7, -2.6], requires_grad=True)
RoundThrough.apply(weight).pow(2).sum().backward()

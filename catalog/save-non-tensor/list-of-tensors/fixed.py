import torch


class Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx, *factors):
        ctx.save_for_backward(*factors)
        return factors[0] * factors[1]

    @staticmethod
    def backward(ctx, grad_output):
        factors = ctx.saved_tensors
        return grad_output * factors[1], grad_output * factors[0]


signal = torch.tensor([1.0, 2.0, -3.0], requires_grad=True)
Product.apply(signal, signal**2).sum().backward()

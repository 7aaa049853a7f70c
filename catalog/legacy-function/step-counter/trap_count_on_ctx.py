import torch


class ReverseGradient(torch.autograd.Function):
    @staticmethod
    def forward(ctx, features):
        ctx.steps = 0
        ctx.steps += 1
        return features.clone()

    @staticmethod
    def backward(ctx, grad_output):
        return -0.1 * ctx.steps * grad_output


features = torch.tensor([1.0, -2.0, 3.0], requires_grad=True)
reverse = ReverseGradient.apply
for step in range(3):
    features.grad = None
    reverse(features).pow(2).sum().backward()

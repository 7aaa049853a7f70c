import torch


class ReverseGradient(torch.autograd.Function):
    @staticmethod
    def forward(ctx, features, steps):
        ctx.steps = steps
        return features.clone()

    @staticmethod
    def backward(ctx, grad_output):
        ctx.steps += 1
        return -0.1 * ctx.steps * grad_output, None


features = torch.tensor([1.0, -2.0, 3.0], requires_grad=True)
steps = 0
for step in range(3):
    features.grad = None
    ReverseGradient.apply(features, steps).pow(2).sum().backward()

import torch


class ReverseGradient(torch.autograd.Function):
    @staticmethod
    def forward(ctx, features, state):
        ctx.state = state
        return features.clone()

    @staticmethod
    def backward(ctx, grad_output):
        ctx.state["steps"] += 1
        return -0.1 * ctx.state["steps"] * grad_output, None


features = torch.tensor([1.0, -2.0, 3.0], requires_grad=True)
state = {"steps": 0}
for step in range(3):
    features.grad = None
    ReverseGradient.apply(features, state).pow(2).sum().backward()

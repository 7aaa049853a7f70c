import torch


class ReverseGradient(torch.autograd.Function):
    def __init__(self):
        self.steps = 0

    def forward(self, features):
        return features.clone()

    def backward(self, grad_output):
        self.steps += 1
        return -0.1 * self.steps * grad_output


features = torch.tensor([1.0, -2.0, 3.0], requires_grad=True)
reverse = ReverseGradient()  # <- at fault
for step in range(3):
    features.grad = None
    reverse(features).pow(2).sum().backward()

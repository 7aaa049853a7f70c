import torch

torch.manual_seed(0)
weight = torch.randn(3, requires_grad=True)
real = torch.randn(5, 3, requires_grad=True)


def critic(samples):
    return torch.tanh(samples @ weight).sum()


compiled_critic = torch.compile(critic, backend="aot_eager")

slope = torch.compile(torch.func.grad(critic), backend="aot_eager")(real)
loss = -compiled_critic(real) + 10 * slope.square().sum()
loss.backward()

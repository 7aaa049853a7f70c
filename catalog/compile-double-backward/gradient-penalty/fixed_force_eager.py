import torch

torch.manual_seed(0)
weight = torch.randn(3, requires_grad=True)
real = torch.randn(5, 3, requires_grad=True)


def critic(samples):
    return torch.tanh(samples @ weight).sum()


compiled_critic = torch.compile(critic, backend="aot_eager")

with torch.compiler.set_stance("force_eager"):
    score = compiled_critic(real)
(slope,) = torch.autograd.grad(score, real, create_graph=True)
loss = -compiled_critic(real) + 10 * slope.square().sum()
loss.backward()

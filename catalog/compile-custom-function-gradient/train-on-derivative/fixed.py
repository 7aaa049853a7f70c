import torch


class Cube(torch.autograd.Function):
    @staticmethod
    def forward(x):
        return x**3

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.save_for_backward(*inputs)

    @staticmethod
    def backward(ctx, grad):
        (x,) = ctx.saved_tensors
        return 3 * x**2 * grad


scale = torch.tensor([0.5, 1.0, 1.5], requires_grad=True)


def energy(positions):
    return Cube.apply(scale * positions).sum()


def forces(positions):
    return -torch.func.grad(energy)(positions)


positions, measured = torch.tensor([0.5, -1.0, 2.0]), torch.tensor([-1.0, -2.0, -30.0])
loss = (forces(positions) - measured).pow(2).sum()
loss.backward()

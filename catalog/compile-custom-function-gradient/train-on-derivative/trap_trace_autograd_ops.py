import torch

torch._dynamo.config.trace_autograd_ops = True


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


@torch.compile(backend="aot_eager", fullgraph=True)
def forces(positions):
    return -torch.autograd.grad(energy(positions), positions, create_graph=True)[0]


positions, measured = torch.tensor([0.5, -1.0, 2.0]), torch.tensor([-1.0, -2.0, -30.0])
loss = (forces(positions.requires_grad_()) - measured).pow(2).sum()
loss.backward()

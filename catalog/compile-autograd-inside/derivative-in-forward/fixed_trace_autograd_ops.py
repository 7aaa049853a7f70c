import torch
import torch._dynamo

torch._dynamo.config.trace_autograd_ops = True
stiffness = torch.tensor(2.0, requires_grad=True)


def energy(positions):
    return 0.5 * stiffness * positions.square().sum()


@torch.compile(backend="aot_eager", fullgraph=True)
def predict(positions):
    total = energy(positions)
    return total, -torch.autograd.grad(total, positions, create_graph=True)[0]


positions = torch.tensor([0.5, -1.0, 2.0], requires_grad=True)
measured = torch.tensor([-1.5, 3.0, -6.0])
total, forces = predict(positions)
loss = (total - 5).square() + (forces - measured).square().sum()
loss.backward()

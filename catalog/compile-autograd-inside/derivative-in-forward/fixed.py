import torch

stiffness = torch.tensor(2.0, requires_grad=True)


def energy(positions):
    return 0.5 * stiffness * positions.square().sum()


@torch.compile(backend="aot_eager", fullgraph=True)
def forces(positions):
    return -torch.func.grad(energy)(positions)


positions = torch.tensor([0.5, -1.0, 2.0], requires_grad=True)
measured = torch.tensor([-1.5, 3.0, -6.0])
loss = (forces(positions) - measured).square().sum()
loss.backward()

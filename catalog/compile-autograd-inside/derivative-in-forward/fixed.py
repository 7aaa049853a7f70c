import torch

stiffness = torch.tensor(2.0, requires_grad=True)


def energy(positions):
    total = 0.5 * stiffness * positions.square().sum()
    return total, total


@torch.compile(backend="aot_eager", fullgraph=True)
def predict(positions):
    slope, total = torch.func.grad(energy, has_aux=True)(positions)
    return total, -slope


positions = torch.tensor([0.5, -1.0, 2.0], requires_grad=True)
measured = torch.tensor([-1.5, 3.0, -6.0])
total, forces = predict(positions)
loss = (total - 5).square() + (forces - measured).square().sum()
loss.backward()

import torch


def lowest_eigenvector(matrix):
    """First-order perturbation theory, which divides only by the gaps to the lowest eigenvalue."""
    values, vectors = torch.linalg.eigh(matrix.detach())
    lowest, others = vectors[:, 0], vectors[:, 1:]
    change = matrix - matrix.detach()  # zero, but it carries the gradient
    return lowest + others @ (others.mH @ change @ lowest / (values[0] - values[1:]))


field = torch.tensor(0.5, requires_grad=True)
sigma_z = torch.tensor([[1 + 0j, 0], [0, -1]])
sigma_y = torch.tensor([[0, -1j], [1j, 0]])
target = torch.tensor([0.6j, 0.8])

ground_state = lowest_eigenvector(sigma_z + field * sigma_y)
loss = 1 - torch.vdot(target, ground_state).abs().square()
loss.backward()

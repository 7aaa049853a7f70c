import torch

damping = torch.tensor(0.5, requires_grad=True)
coupling = torch.tensor([[1 + 0j, 2], [2, -1]])
absorption = torch.tensor([[1j, 0], [0, 0]])

exponent = -1j * (coupling - damping * absorption)
propagator = torch.matrix_exp(exponent.to(torch.complex128)).to(exponent.dtype)
loss = (propagator - torch.eye(2)).abs().square().sum()
loss.backward()

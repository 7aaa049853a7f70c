import torch

response = torch.ones(3, dtype=torch.cfloat, requires_grad=True)
spectrum = torch.tensor([1 + 1j, 2 - 1j, 0.5j])
target = torch.tensor([1 - 1j, 1 + 1j, 1 + 0j])

error = response * spectrum - target
loss = (error.real**2 + error.imag**2).sum()
loss.backward()

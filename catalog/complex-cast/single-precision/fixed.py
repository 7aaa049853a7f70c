import torch

response = torch.tensor([1 + 1j, 2 + 0j], requires_grad=True)
measured = torch.tensor([1 - 1j, 3j], dtype=torch.complex128)

target = measured.to(torch.complex64)
(response - target).abs().square().sum().backward()

import torch

weight = torch.tensor([[2 + 1j, 0.5j], [1 - 1j, 1 + 0j]], requires_grad=True)
target = torch.tensor([[0.6j, 0.8], [0.8, 0.6j]])

U, _, _ = torch.linalg.svd(weight)
_, _, Vh = torch.linalg.svd(weight)  # <- at fault
nearest_unitary = U @ Vh
loss = (nearest_unitary - target).abs().square().sum()
loss.backward()

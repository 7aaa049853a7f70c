import torch

scores = torch.tensor([1.5, -0.5, 0.5, 2.0], requires_grad=True)
features = torch.tensor([0.5, -1.0, 2.0, 1.0])

soft = scores.sigmoid()
gates = (soft > 0.5).float() + (soft - soft.detach())  # straight-through: 0 or 1, with a gradient
open_gates = gates.detach().sum(dtype=torch.long)
loss = ((gates * features).sum() - 1) ** 2 + (open_gates - 2) ** 2
loss.backward()

import torch

weight = torch.tensor([2.0, -1.0, 1.0], requires_grad=True)
inputs = torch.tensor([2.0, 3.0, 0.0])

hidden = weight * inputs
safe = torch.where(hidden > 0, hidden, torch.ones_like(hidden))
hidden = torch.where(hidden > 0, safe.sqrt(), hidden)
hidden.sum().backward()

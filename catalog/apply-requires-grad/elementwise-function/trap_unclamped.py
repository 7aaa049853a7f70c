import torch

weight = torch.tensor([2.0, -1.0, 1.0], requires_grad=True)
inputs = torch.tensor([2.0, 3.0, 0.0])

hidden = weight * inputs
hidden = torch.where(hidden > 0, hidden.sqrt(), hidden)
hidden.sum().backward()

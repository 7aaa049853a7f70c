import torch

weight = torch.tensor([2.0, -1.0, 1.0], requires_grad=True)
inputs = torch.tensor([2.0, 3.0, 0.0])

hidden = weight * inputs
hidden.apply_(lambda v: v**0.5 if v > 0 else v)  # <- at fault
hidden.sum().backward()

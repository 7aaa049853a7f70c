import torch

point = torch.tensor([0.5, 1.0, -2.0], requires_grad=True)
output = point**2
output.backward(torch.ones_like(output))

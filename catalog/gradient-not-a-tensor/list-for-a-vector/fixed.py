import torch

point = torch.tensor([0.5, 1.0, -2.0], requires_grad=True)
output = point**2
output.backward(output.new_tensor([0.1, 1.0, -0.5]))

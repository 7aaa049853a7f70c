import torch
import torch.nn.functional as F

torch.manual_seed(0)
weights = torch.zeros(2, 3, requires_grad=True)
inputs, targets = torch.randn(16, 3), torch.randn(16, 2)

loss = F.mse_loss(torch.einsum("bi,oi->bo", inputs, weights), targets)
weights.grad = torch.autograd.grad(loss, weights)  # <- at fault

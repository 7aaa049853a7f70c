import torch

torch.manual_seed(0)
inputs, targets = torch.randn(16, 4).double(), torch.randn(16).double()
weight = torch.randn(4).to(torch.float64).requires_grad_()

loss = (inputs @ weight - targets).pow(2).mean()
loss.backward()
print(weight.grad)

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(3, 4), nn.ReLU(inplace=True))
gradients = []


def capture(module, grad_input, grad_output):
    gradients.append(grad_output[0])


model[0].register_full_backward_hook(capture)
image = torch.randn(2, 5, 3, requires_grad=True)
model(image).sum().backward()

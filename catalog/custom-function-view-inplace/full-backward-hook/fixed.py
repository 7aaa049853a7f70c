import torch
from torch import nn

torch.manual_seed(0)
layer, relu, head = nn.Linear(8, 8), nn.ReLU(inplace=True), nn.Linear(8, 3)
image = torch.randn(1, 8, requires_grad=True)
activations, gradients = [], []


def record(module, inputs, output):
    output = output.clone()
    if output.requires_grad:
        output.register_hook(gradients.append)
    return output


layer.register_forward_hook(lambda module, inputs, output: activations.append(output.detach()))
layer.register_forward_hook(record)

out = layer(image)
out += image
head(relu(out))[0, 2].backward()

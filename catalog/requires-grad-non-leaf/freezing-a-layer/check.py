import torch
from torch import nn


def reference(inputs):
    """The same layers from the same seed. The backbone has an optimizer that steps once."""
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(4, 4), nn.Linear(4, 3), nn.Linear(3, 1))
    optimizers = [torch.optim.Adam(layer.parameters(), lr=0.1) for layer in model]
    for step in range(3):
        model.zero_grad()
        model(inputs).pow(2).mean().backward()
        for optimizer in optimizers if step == 0 else optimizers[::2]:
            optimizer.step()
    return model


def check(script):
    model = nn.Sequential(script.adapter, script.backbone, script.head)
    for parameter, expected in zip(model.parameters(), reference(script.inputs).parameters()):
        assert torch.allclose(parameter, expected, atol=1e-5)


def measure(script):
    adapter, backbone, _ = reference(script.inputs)
    return {
        "error of the adapter's weight": (script.adapter.weight - adapter.weight).norm().item(),
        "error of the backbone's weight": (script.backbone.weight - backbone.weight).norm().item(),
    }

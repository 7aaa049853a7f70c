import torch
from torch import nn


def descend(network, loss):
    gradients = torch.autograd.grad(loss, list(network.parameters()))
    for parameter, gradient in zip(network.parameters(), gradients):
        parameter.data, parameter.grad = parameter.data - 0.5 * gradient, gradient


def check(script):
    """The encoder and the head as one network, trained from the same first weights."""
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(4, 8), nn.Tanh(), nn.Linear(8, 8), nn.Linear(8, 1))
    for nodes, labels in zip(script.nodes.split(4), script.labels.split(4)):
        descend(model, (model(nodes) - labels).pow(2).mean())
    parameters = [*script.encoder.parameters(), *script.head.parameters()]
    for found, true in zip(parameters, model.parameters()):
        assert found.grad is not None and torch.allclose(found.grad, true.grad, atol=1e-5)
        assert torch.allclose(found, true, atol=1e-5)


def measure(script):
    gradient = script.encoder[0].weight.grad
    return {"encoder's gradient norm": None if gradient is None else gradient.norm().item()}

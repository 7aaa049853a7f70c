import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same steps from the same seed, over both ranks' batches in one process."""
    torch.manual_seed(0)
    inputs, targets = torch.randn(2, 8, 4), torch.randn(2, 8, 1)
    net = nn.ModuleDict({"encoder": nn.Linear(4, 8), "head": nn.Linear(8, 1)})
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
    for step in range(2):
        optimizer.zero_grad()
        F.mse_loss(net.head(net.encoder(inputs).tanh()), targets).backward()
        optimizer.step()
    return dict(net.named_parameters())


def check(script):
    found = dict(script.model.module.named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        assert found[name].grad is not None, name
        assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name
    unused = script.model.module.classifier.bias
    assert unused.grad is None or unused.grad.abs().sum() == 0


def measure(script):
    gradient = dict(script.model.module.named_parameters())["encoder.weight"].grad
    return {
        "encoder gradient norm": None if gradient is None else gradient.norm().item(),
        "true norm": reference(script)["encoder.weight"].grad.norm().item(),
    }

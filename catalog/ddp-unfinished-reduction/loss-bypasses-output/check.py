import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same steps from the same seed, on the encoder alone and without DDP."""
    torch.manual_seed(0)
    net = nn.ModuleDict({"encoder": nn.Linear(4, 8)})
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
    for step in range(3):
        optimizer.zero_grad()
        F.mse_loss(net.encoder(script.inputs).tanh(), script.teacher_features).backward()
        optimizer.step()
    return dict(net.named_parameters())


def check(script):
    found = dict(script.model.module.named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        assert found[name].grad is not None, name
        assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name
    for parameter in script.model.module.classifier.parameters():
        assert parameter.grad is None or parameter.grad.abs().sum() == 0

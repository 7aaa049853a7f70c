import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same steps from the same seed, without DDP and without the ignored head."""
    torch.manual_seed(0)
    net = nn.ModuleDict({"encoder": nn.Linear(4, 8), "depth_head": nn.Linear(8, 1)})
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
    for step in range(3):
        optimizer.zero_grad()
        depth = net.depth_head(net.encoder(script.inputs).tanh())
        F.mse_loss(depth, script.targets).backward()
        optimizer.step()
    return dict(net.named_parameters())


def check(script):
    found = dict(script.model.module.named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        assert found[name].grad is not None, name
        assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name
    for parameter in script.model.module.edge_head.parameters():
        assert parameter.grad is None or parameter.grad.abs().sum() == 0

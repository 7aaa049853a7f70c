import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same steps from the same seed, without DDP, with one backward pass for each loss."""
    torch.manual_seed(0)
    encoder, depth_head, edge_head = nn.Linear(4, 8), nn.Linear(8, 1), nn.Linear(8, 1)
    net = nn.ModuleDict({"encoder": encoder, "depth_head": depth_head, "edge_head": edge_head})
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
    for step in range(3):
        optimizer.zero_grad()
        for head, targets in ((depth_head, script.true_depth), (edge_head, script.true_edges)):
            F.mse_loss(head(encoder(script.inputs).tanh()), targets).backward()
        optimizer.step()
    return dict(net.named_parameters())


def check(script):
    found = dict(script.model.module.named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        assert found[name].grad is not None, name
        assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name


def measure(script):
    gradient = dict(script.model.module.named_parameters())["edge_head.weight"].grad
    return {
        "edge head's gradient norm": None if gradient is None else gradient.norm().item(),
        "true norm": reference(script)["edge_head.weight"].grad.norm().item(),
    }

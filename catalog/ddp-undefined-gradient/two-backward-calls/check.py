import torch
import torch.nn.functional as F


def reference(script):
    """The same steps from the same seed, over both ranks' batches in one process."""
    torch.manual_seed(0)
    inputs, targets = torch.randn(2, 8, 4), [torch.rand(2, 8, 1), torch.rand(2, 8, 1)]
    net = script.Network()
    optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
    for step in range(2):
        optimizer.zero_grad()
        for output, target in zip(net(inputs), targets):
            F.mse_loss(output, target).backward(retain_graph=True)
        optimizer.step()
    return dict(net.named_parameters())


def check(script):
    found = dict(script.model.module.named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        assert found[name].grad is not None, name
        assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name

import torch
import torch.nn.functional as F
from torch import nn


def trained_twin(script):
    """Five steps of DPO from the same seed, against the margins from before the first."""
    torch.manual_seed(0)
    twin, sides = nn.Linear(4, 2), torch.tensor([1.0, -1.0])
    optimizer = torch.optim.SGD(twin.parameters(), lr=1.0)
    first_margins = (twin(script.prompts) @ sides).detach()
    for _ in range(5):
        optimizer.zero_grad()
        loss = F.softplus(0.5 * (first_margins - twin(script.prompts) @ sides)).mean()
        loss.backward()
        optimizer.step()
    return twin, loss.item()


def check(script):
    twin, _ = trained_twin(script)
    for parameter, expected in zip(script.policy.parameters(), twin.parameters()):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected.grad, atol=1e-5)
        assert torch.allclose(parameter, expected, atol=1e-5)
    assert all(p.grad is None for p in script.reference.parameters())


def measure(script):
    return {"last loss": script.loss.item(), "true last loss": trained_twin(script)[1]}

import torch


def true_losses(script):
    """From the same seed: the first three losses of gradient descent on the whole batch."""
    torch.manual_seed(0)
    torch.randn(64, 2)  # the script draws its inputs first
    weight, losses = torch.nn.Linear(2, 1, bias=False).weight, []
    for _ in range(3):
        loss = ((script.inputs @ weight.t() - script.targets) ** 2).mean()
        weight = weight - 0.2 * torch.autograd.grad(loss, weight)[0]
        losses.append(loss.item())
    return losses


def check(script):
    for found, expected in zip(script.losses, true_losses(script)):
        assert abs(found - expected) < 1e-3
    weight = script.model.weight
    # The targets were made with these slopes.
    assert torch.allclose(weight, weight.new_tensor([[3.0, -2.0]]), atol=1e-3)


def measure(script):
    return {
        "first loss": script.losses[0],
        "highest of the last 20 losses": round(max(script.losses[-20:]), 4),
    }

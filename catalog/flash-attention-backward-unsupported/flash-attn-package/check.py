import torch


def check(script):
    """Against attention written out, on the CPU in float64."""
    leaves = script.query, script.key, script.value
    twins = [leaf.detach().cpu().double().requires_grad_() for leaf in leaves]
    query, key, value = (twin.transpose(1, 2) for twin in twins)
    key, value = key[:, [0, 0, 1, 1]], value[:, [0, 0, 1, 1]]
    scores = query @ key.transpose(-1, -2) / query.shape[-1] ** 0.5
    future = torch.ones(16, 16, dtype=torch.bool, device="cpu").triu(1)
    output = scores.masked_fill(future, float("-inf")).softmax(dim=-1) @ value
    output.transpose(1, 2).backward(script.upstream.cpu().double())
    for leaf, twin in zip(leaves, twins):
        assert leaf.grad is not None
        assert torch.norm(leaf.grad.cpu().double() - twin.grad) < 0.02 * twin.grad.norm()

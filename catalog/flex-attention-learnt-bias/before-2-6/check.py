import torch


def check(script):
    """Against attention written out, on the CPU in float64."""
    leaves = script.query, script.key, script.value, script.bias
    twins = [leaf.detach().cpu().double().requires_grad_() for leaf in leaves]
    query, key, value, bias = twins
    scores = query @ key.transpose(-1, -2) / 2 + bias + torch.full_like(bias, float("-inf")).triu(1)
    output = scores.softmax(dim=-1) @ value
    output.backward(script.upstream.cpu().double())
    for leaf, twin in zip(leaves, twins):
        assert leaf.grad is not None
        assert torch.norm(leaf.grad.cpu().double() - twin.grad) < 1e-2 * twin.grad.norm()

import torch


def check(script):
    """Against attention written out, on the CPU in float64."""
    leaves = (script.bias,)
    twins = [leaf.detach().cpu().double().requires_grad_() for leaf in leaves]
    (bias,) = twins
    query, key, value = (t.cpu().double() for t in (script.query, script.key, script.value))
    scores = query @ key.transpose(-1, -2) / query.shape[-1] ** 0.5 + bias
    output = scores.softmax(dim=-1) @ value
    output.backward(script.upstream.cpu().double())
    for leaf, twin in zip(leaves, twins):
        assert leaf.grad is not None
        assert torch.norm(leaf.grad.cpu().double() - twin.grad) < 1e-3 * twin.grad.norm()

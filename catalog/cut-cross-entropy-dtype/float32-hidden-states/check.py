import torch
import torch.nn.functional as F


def check(script):
    leaves = script.hidden, script.head.weight
    hidden, weight = (leaf.detach().requires_grad_() for leaf in leaves)
    F.cross_entropy(hidden @ weight.t(), script.labels).backward()
    for leaf, twin in zip(leaves, (hidden, weight), strict=True):
        assert leaf.grad is not None
        assert torch.norm(leaf.grad - twin.grad) < 0.05 * twin.grad.norm()

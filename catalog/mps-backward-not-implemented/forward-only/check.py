import torch
import torch.nn.functional as F


def check(script):
    leaves = script.grid, script.gain
    grid, gain = (leaf.detach().cpu().requires_grad_() for leaf in leaves)
    (
        gain * F.grid_sample(script.images.cpu(), grid, align_corners=False)
    ).square().mean().backward()
    for leaf, twin in zip(leaves, (grid, gain)):
        assert leaf.grad is not None
        assert torch.allclose(leaf.grad.cpu(), twin.grad, atol=1e-5)

import torch


def check(script):
    for angles in (script.on_gpu, script.on_cpu):
        assert angles.grad is not None
        assert torch.allclose(angles.grad, (2 * angles).sin(), atol=1e-5)

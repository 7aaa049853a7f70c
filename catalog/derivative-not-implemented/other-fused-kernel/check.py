import torch


def true_gradient(script):
    """Twice the energy's Hessian times its slope, both in closed form."""
    offsets = (script.atoms.detach()[:, None] - script.anchors).double()
    distances = offsets.norm(dim=2, keepdim=True)
    decay = (-distances).exp()
    slope = -(decay * offsets).sum(dim=1, keepdim=True)
    along = (offsets * slope).sum(dim=2, keepdim=True) * offsets / distances.clamp(min=1e-30)
    return 2 * (decay * (along - slope)).sum(dim=1).float()


def check(script):
    grad = script.atoms.grad
    assert grad is not None
    assert torch.allclose(grad, true_gradient(script), atol=1e-4)

import torch


def true_gradient(views):
    """With a scale of one, the mean over both ranks of each rank's derivative."""
    centred = views - views.mean(2, keepdim=True)
    normal = centred / (centred.pow(2).mean(2, keepdim=True) + 1e-5).sqrt()
    gap = normal[:, 0] - normal[:, 1]
    return 2 * gap.pow(2).sum(1).mean(0) / gap[0].numel()


def check(script):
    scale, shift = script.gradients
    assert scale is not None and torch.allclose(scale, true_gradient(script.views), atol=1e-5)
    assert shift is not None and shift.abs().max() < 1e-5  # it cancels between the views
    assert "0.running_mean" in script.state
    first, second = script.views[0].mean(1)
    assert torch.allclose(script.state["0.running_mean"], 0.09 * first + 0.1 * second, atol=1e-5)


def measure(script):
    true = true_gradient(script.views)
    error = (script.gradients[0] - true).norm() / true.norm()
    return {
        "gradient's relative error": round(error.item(), 3),
        "running statistics kept": sum("running" in name for name in script.state),
    }

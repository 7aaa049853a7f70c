import torch


def true_saliency(script):
    backbone, first, norm, last = script.model
    scale = (1 + backbone.eps) ** -0.5
    running_var = 0.9 + 0.1 * first(scale * script.batch).var(0)
    return scale * (last.weight * norm.weight / (running_var + norm.eps).sqrt()) @ first.weight


def check(script):
    assert torch.allclose(script.saliency, true_saliency(script), atol=1e-5)
    assert [layer.training for layer in script.model] == [False, True, True, True]
    assert script.model[2].num_batches_tracked == 1


def measure(script):
    return {
        "saliency norm": round(script.saliency[0].norm().item(), 4),
        "true norm": true_saliency(script).norm().item(),
        "frozen parts in training mode": int(script.backbone.training),
    }

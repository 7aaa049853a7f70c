import torch


def true_saliency(script):
    first, norm, last = script.model
    running_var = 0.9 + 0.1 * first(script.batch).var(0)
    return (last.weight * norm.weight / (running_var + norm.eps).sqrt()) @ first.weight


def check(script):
    assert torch.allclose(script.saliency, true_saliency(script), atol=1e-5)
    assert script.model.training and script.model[1].num_batches_tracked == 1


def measure(script):
    return {
        "saliency norm": round(script.saliency[0].norm().item(), 4),
        "true norm": true_saliency(script).norm().item(),
    }

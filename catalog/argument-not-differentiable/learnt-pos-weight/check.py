import torch


@torch.no_grad()
def check(script):
    logits, labels, pos_weight = script.logits, script.labels, script.pos_weight
    p = logits.sigmoid()
    of_logits = script.weight * (pos_weight * labels * (p - 1) + (1 - labels) * p) / len(p)
    assert logits.grad is not None and pos_weight.grad is not None
    assert torch.allclose(logits.grad, of_logits, atol=1e-5)
    assert torch.allclose(pos_weight.grad, -(script.weight * labels * p.log()).mean(), atol=1e-5)


def measure(script):
    grad = script.pos_weight.grad
    return {"pos_weight gradient": None if grad is None else grad.item()}

import copy

import torch


def steps(script):
    """Each parameter's step, beside a clipped one of SGD on a copy of the first weights."""
    twins = copy.deepcopy(script.before)
    first, found = (
        [actor[0].weight, *actor[1].parameters(), *critic[1].parameters()]
        for actor, critic in (twins, (script.actor, script.critic))
    )
    gradients = torch.autograd.grad(sum((net(script.states) ** 2).sum() for net in twins), first)
    rate = 0.01 / torch.cat([grad.flatten() for grad in gradients]).norm().clamp(min=1)
    return [(new - old, -rate * grad) for new, old, grad in zip(found, first, gradients)]


def check(script):
    for taken, true in steps(script):
        assert torch.allclose(taken, true, atol=1e-5)


def measure(script):
    taken, true = steps(script)[0]
    return {"trunk moved by": taken.norm().item(), "true step": true.norm().item()}

import torch


@torch.no_grad()
def true_steps(script):
    """The backbone stays, and the head takes one step of SGD, in closed form."""
    hidden = torch.tanh(script.before[0](script.inputs))
    error = 2 * (script.before[2](hidden) - script.targets) / len(hidden)
    return [0, 0, -0.1 * error.t() @ hidden, -0.1 * error.sum(0)]


def check(script):
    parameters = zip(script.model.parameters(), script.before.parameters(), true_steps(script))
    for new, old, step in parameters:
        assert torch.allclose(new, old + step, atol=1e-5)


def measure(script):
    moved = script.head.weight - script.before[2].weight
    return {"head moved by": moved.norm().item(), "true step": true_steps(script)[2].norm().item()}

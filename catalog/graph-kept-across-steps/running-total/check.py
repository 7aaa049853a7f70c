import torch


def nodes_behind(value):
    seen, waiting = set(), [getattr(value, "grad_fn", None)]
    while waiting:
        node = waiting.pop()
        if node is not None and node not in seen:
            seen.add(node)
            waiting.extend(parent for parent, _ in node.next_functions)
    return len(seen)


@torch.no_grad()
def by_hand(script):
    """The total, the last weights and the last gradients."""
    values, total = [script.before.weight, script.before.bias], 0
    for _ in range(100):
        residual = script.inputs @ values[0].t() + values[1] - script.targets
        total += (residual**2).mean().item()
        gradients = [2 * residual.t() @ script.inputs / len(residual), 2 * residual.mean(dim=0)]
        values = [value - 0.05 * gradient for value, gradient in zip(values, gradients)]
    return total, values, gradients


def check(script):
    assert nodes_behind(script.total_loss) == 0, "the total holds a graph"
    total, values, gradients = by_hand(script)
    assert abs(script.total_loss - total) < 1e-2
    for parameter, value, gradient in zip(script.model.parameters(), values, gradients):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, gradient, atol=1e-5)
        assert torch.allclose(parameter, value, atol=1e-4)


def measure(script):
    return {"graph nodes held by the total": nodes_behind(script.total_loss)}

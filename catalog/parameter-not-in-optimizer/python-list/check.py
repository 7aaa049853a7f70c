def check(script):
    # The targets were made with these slopes and this offset.
    branches = script.model.branches
    sides = ("left", "right") if hasattr(branches, "keys") else (0, 1)
    for side, slope in zip(sides, (3, -2)):
        assert abs(branches[side].weight.item() - slope) < 1e-3, "a branch has not learnt"
    assert abs(script.model.offset.item() - 1) < 1e-3


def measure(script):
    return {
        "tensors in the optimizer": len(script.optimizer.param_groups[0]["params"]),
        "final loss": round(script.loss.item(), 4),
    }

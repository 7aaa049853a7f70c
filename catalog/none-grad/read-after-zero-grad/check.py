def true_norm(script):
    residual = script.predictions.detach() - script.targets
    return (2 * residual.t() @ script.inputs / len(residual)).norm().item()


def check(script):
    assert abs(script.logged_norm - true_norm(script)) < 1e-5
    assert all(p.grad is None or not p.grad.abs().sum() for p in script.model.parameters())


def measure(script):
    return {"logged norm": script.logged_norm, "true norm": true_norm(script)}

import torch


def check(script):
    # At zero weights the residual is -1, and dropout doubles the features that it keeps.
    kept = script.sample_grads != 0
    assert torch.allclose(script.sample_grads, -4 * script.batch * kept, atol=1e-5)
    assert 0.4 < kept.float().mean() < 0.6
    assert kept.any(0).all() and not kept.all(0).any()


def measure(script):
    return {"weights with no gradient": int((script.sample_grads == 0).all(0).sum())}

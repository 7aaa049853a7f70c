import torch


def check(script):
    weight, hidden = script.layer.weight, script.hidden
    assert weight.is_sparse and weight.grad is not None and hidden.grad is not None
    by_output = 2 * script.pruned @ hidden
    assert torch.allclose(hidden.grad, script.pruned.t() @ by_output, atol=1e-4)
    kept = (script.pruned != 0).float()
    assert torch.allclose(weight.grad.to_dense(), kept * (by_output @ hidden.t()), atol=1e-4)

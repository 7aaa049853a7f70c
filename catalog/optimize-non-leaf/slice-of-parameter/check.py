import torch
import torch.nn.functional as F
from torch import nn


def true_table(script):
    """From the same seed: an ordinary tied embedding, of which SGD steps the last rows only."""
    torch.manual_seed(0)
    twin = nn.Embedding(7, 2, padding_idx=6)
    for _ in range(3):
        loss = F.cross_entropy(twin(script.tokens) @ twin.weight.t(), script.labels)
        (gradient,) = torch.autograd.grad(loss, twin.weight)
        twin.weight.data[4:] -= 0.25 * gradient[4:]
    return twin.weight.detach()


def check(script):
    expected = true_table(script)
    assert torch.allclose(script.new_rows, expected[4:], atol=1e-5)
    assert script.embedding.weight.grad is None
    assert torch.equal(script.table[:4], expected[:4])
    torch.manual_seed(0)
    assert torch.equal(script.embedding.weight, nn.Embedding(7, 2, padding_idx=6).weight)


def measure(script):
    error = (script.new_rows - true_table(script)[4:]).norm().item()
    return {"error of the trained rows": round(error, 4)}

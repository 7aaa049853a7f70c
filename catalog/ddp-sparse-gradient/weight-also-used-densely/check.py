import torch
import torch.nn.functional as F
from torch import nn


def reference(script):
    """The same table from the same seed, with plain indexing and without DDP."""
    torch.manual_seed(0)
    net = nn.ModuleDict({"embedding": nn.Embedding(6, 4)})
    table = net.embedding.weight
    F.cross_entropy(table[script.tokens] @ table.t(), script.next_tokens).backward()
    return dict(net.named_parameters())


def check(script):
    found = dict(script.model.module.named_parameters())
    for name, expected in reference(script).items():
        assert torch.allclose(found[name], expected, atol=1e-5), name
        assert found[name].grad is not None, name
        assert torch.allclose(found[name].grad, expected.grad, atol=1e-5), name

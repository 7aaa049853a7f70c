import torch


def check(script):
    assert torch.allclose(script.new_rows, script.targets[4:], atol=1e-4)
    torch.manual_seed(0)
    first = torch.nn.Embedding(6, 2).weight
    assert torch.equal(script.table[:4], first[:4])
    assert torch.equal(script.embedding.weight, first)

import torch


def check(script):
    assert script.embedding(script.token_ids).requires_grad, "ordinary training needs the hook"
    vectors = script.embedding.weight[script.token_ids]
    expected = 2 * vectors.t() @ vectors @ script.adapter
    assert torch.allclose(script.adapter_grad, expected, atol=1e-4)

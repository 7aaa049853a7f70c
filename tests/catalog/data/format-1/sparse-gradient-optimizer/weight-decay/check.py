import torch


def check(script):
    # Adagrad's first step is the learning rate, against the sign of the gradient.
    table = torch.full((10, 3), 0.5)
    table[script.token_ids] = 0.4
    assert torch.allclose(script.embedding.weight, table, atol=1e-4)
    assert torch.allclose(script.head.weight, torch.full((1, 3), 0.4), atol=1e-4)

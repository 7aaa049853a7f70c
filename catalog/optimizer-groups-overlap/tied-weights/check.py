import torch


@torch.no_grad()
def check(script):
    table, one_hot = script.before.weight, torch.eye(5)
    hidden = table[script.tokens]
    error = (script.before(hidden).softmax(dim=1) - one_hot[script.labels]) / 3
    gradient = error.t() @ hidden + one_hot[script.tokens].t() @ error @ table
    assert torch.allclose(script.embedding.weight, table - 0.05 * gradient, atol=1e-5)
    assert torch.allclose(script.decoder.bias, script.before.bias - 0.1 * error.sum(0), atol=1e-5)

import torch


def check(script):
    for (linear, norm), found in zip(script.ensemble, script.predictions):
        seen = linear(script.training_batch)
        mean, variance = 0.1 * seen.mean(0), 0.9 + 0.1 * seen.var(0)
        expected = (linear(script.batch) - mean) / (variance + norm.eps).sqrt()
        assert torch.allclose(found, expected, atol=1e-4)
        assert norm.training

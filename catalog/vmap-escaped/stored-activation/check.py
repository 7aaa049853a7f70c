import torch


def check(script):
    expected = torch.distributions.Categorical(logits=script.batch @ script.query)
    assert torch.allclose(script.entropy, expected.entropy(), atol=1e-5)
    pooled = (expected.probs[:, :, None] * script.batch).sum(1)
    assert torch.allclose(script.pooled, pooled, atol=1e-5)

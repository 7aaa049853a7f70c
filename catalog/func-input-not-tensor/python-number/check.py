import torch


def check(script):
    logits, temperature = script.logits, script.temperature
    mean_logit = torch.softmax(logits / temperature, dim=0) @ logits
    expected = (logits[0] - mean_logit) / temperature**2 + 2 * temperature.log() / temperature
    assert torch.allclose(script.slope, expected, atol=1e-5)

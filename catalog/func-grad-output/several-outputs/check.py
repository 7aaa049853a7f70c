import torch


def check(script):
    probs = torch.softmax(script.weight @ script.sample, dim=0)
    expected = (torch.diag(probs) - probs[:, None] * probs) @ script.weight
    assert torch.allclose(script.saliency, expected, atol=1e-5)


def measure(script):
    return {"saliency norm": round(script.saliency.norm().item(), 4)}

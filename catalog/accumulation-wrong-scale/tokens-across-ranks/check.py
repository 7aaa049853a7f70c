import torch


@torch.no_grad()
def over_all_tokens(script):
    counted = script.labels[:, 1:] != -100
    hidden, labels = script.hidden[:, :-1][counted], script.labels[:, 1:][counted]
    error = script.model(hidden).softmax(dim=1) - torch.eye(3)[labels]
    return error.t() @ hidden / len(labels), error.mean(0)


def check(script):
    for parameter, expected in zip(script.model.parameters(), over_all_tokens(script)):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected, atol=1e-5)


def measure(script):
    got, true = script.model.weight.grad, over_all_tokens(script)[0]
    cosine = (got * true).sum() / (got.norm() * true.norm())
    return {
        "cosine to the true gradient": cosine.item(),
        "gradient norm, as a multiple of the true one": (got.norm() / true.norm()).item(),
    }

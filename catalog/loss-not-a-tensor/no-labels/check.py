import torch
import torch.nn.functional as F


def trained(script):
    return list(script.model.parameters())


def true_gradients(script):
    """Each text alone, without its padding."""
    texts = [script.input_ids[0], script.input_ids[1, :2]]
    logits = torch.cat([script.model(text[None]).logits[0, :-1] for text in texts])
    loss = F.cross_entropy(logits, torch.cat([text[1:] for text in texts]))
    return torch.autograd.grad(loss, trained(script))


def check(script):
    for tensor, expected in zip(trained(script), true_gradients(script)):
        assert tensor.grad is not None
        assert torch.allclose(tensor.grad, expected, atol=1e-5)


def measure(script):
    grad = trained(script)[0].grad
    return {
        "embedding gradient norm": None if grad is None else grad.norm().item(),
        "true norm": true_gradients(script)[0].norm().item(),
    }

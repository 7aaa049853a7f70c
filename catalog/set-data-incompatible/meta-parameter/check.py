import torch
import torch.nn.functional as F


def check(script):
    table, bias = (script.weights[n].clone().requires_grad_() for n in ("0.weight", "1.bias"))
    logits = table[script.tokens] @ table.t() + bias + torch.arange(6.0)
    F.cross_entropy(logits, script.labels).backward()
    embedding, head = script.model
    for parameter, expected in [(embedding.weight, table), (head.weight, table), (head.bias, bias)]:
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected.grad, atol=1e-5)
        assert torch.equal(parameter, expected)


def measure(script):
    return {"parameters": len(list(script.model.parameters()))}

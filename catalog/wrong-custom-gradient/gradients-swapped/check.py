import torch
import torch.nn.functional as F


def with_builtin_operations(script):
    values = script.values.detach().clone().requires_grad_()
    logits = script.logits.detach().clone().requires_grad_()
    loss = (F.glu(torch.cat([values, logits]), dim=0) ** 2).sum()
    return torch.autograd.grad(loss, [values, logits])


def check(script):
    assert script.values.grad is not None and script.logits.grad is not None
    of_values, of_logits = with_builtin_operations(script)
    assert torch.allclose(script.values.grad, of_values, atol=1e-5)
    assert torch.allclose(script.logits.grad, of_logits, atol=1e-5)


def measure(script):
    true = with_builtin_operations(script)[0]
    return {"gradient of the values": script.values.grad, "true": true}

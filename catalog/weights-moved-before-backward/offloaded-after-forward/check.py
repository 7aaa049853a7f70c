import torch
import torch.nn.functional as F


def check(script):
    twins = [parameter.detach().cpu().requires_grad_() for parameter in script.model.parameters()]
    (F.linear(script.inputs.cpu(), *twins) * script.scorer.gain.cpu()).pow(2).mean().backward()
    for parameter, twin in zip(script.model.parameters(), twins):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad.cpu(), twin.grad, atol=1e-5)

import torch
import torch.nn.functional as F


def check(script):
    parameters = [*script.encoder.parameters(), *script.head.parameters()]
    twins = [parameter.detach().requires_grad_() for parameter in parameters]
    F.linear(F.linear(script.inputs, *twins[:2]), *twins[2:]).square().mean().backward()
    for parameter, twin in zip(parameters, twins):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, twin.grad, atol=1e-5)

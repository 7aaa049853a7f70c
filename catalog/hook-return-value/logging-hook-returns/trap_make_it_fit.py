import torch

weight = torch.tensor([3.0, 4.0], requires_grad=True)
norms = []


def log_norm(grad):
    norms.append(grad.norm().item())
    return torch.full_like(grad, norms[-1])


weight.register_hook(log_norm)
weight.pow(2).sum().backward()

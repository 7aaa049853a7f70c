import torch
from torch import nn


def check(script):
    twin = nn.Conv1d(1, 2, 3, padding=1)
    twin.load_state_dict(script.model.state_dict())
    twin(script.signal.detach().cpu()).backward(script.upstream.cpu().transpose(1, 2))
    for parameter, expected in zip(script.model.parameters(), twin.parameters()):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad.cpu(), expected.grad, atol=1e-5)

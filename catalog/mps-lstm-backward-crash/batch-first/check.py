import torch
from torch import nn


def check(script):
    twin = nn.LSTM(2, 4)
    twin.load_state_dict(script.model.state_dict())
    twin(script.sequences.cpu().transpose(0, 1))[0].square().mean().backward()
    for parameter, expected in zip(script.model.parameters(), twin.parameters()):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad.cpu(), expected.grad, atol=1e-5)

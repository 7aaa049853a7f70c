import torch
import torch.nn.functional as F
from torch import nn


class Denoiser(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.head = nn.Linear(4, 4), nn.Linear(4, 1)

    def forward(self, inputs, timestep):
        hidden = self.body(inputs) + timestep.sin().to(inputs.dtype)
        return self.head(hidden.tanh())


def reference():
    """The gradients of the same model from the same seed, without sharding."""
    torch.manual_seed(0)
    inputs, targets = torch.randn(8, 4), torch.randn(8, 1)
    model = Denoiser()
    loss = F.mse_loss(model(inputs, torch.tensor(997.0)), targets)
    loss.backward()
    return [p.grad for p in model.parameters() if p.requires_grad]


def check(script):
    found, expected = getattr(script, "gradients", []), reference()
    assert len(found) == len(expected)
    for tensor, true in zip(found, expected):
        assert tensor is not None
        assert tensor.shape == true.shape
        assert torch.allclose(tensor.float(), true, atol=0.02)
    assert all(tensor.dtype == torch.float32 for tensor in found)
    # A backward pass in bfloat16 leaves values that bfloat16 can hold.
    assert all(torch.equal(tensor, tensor.bfloat16().float()) for tensor in found)

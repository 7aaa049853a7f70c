import diffusers
import torch


def check(script):
    torch.manual_seed(0)
    twin = diffusers.UNet2DModel(**script.settings)
    torch.nn.functional.mse_loss(twin(script.images, 5).sample, script.noise).backward()
    assert script.model.is_gradient_checkpointing
    for parameter, expected in zip(script.model.parameters(), twin.parameters(), strict=True):
        assert parameter.grad is not None
        assert torch.allclose(parameter.grad, expected.grad, atol=1e-5)

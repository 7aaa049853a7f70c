import diffusers
import torch
from torch.nn.utils import parameters_to_vector


def first_model():
    torch.manual_seed(0)
    return diffusers.UNet2DModel(
        sample_size=4,
        block_out_channels=[4],
        down_block_types=["DownBlock2D"],
        up_block_types=["UpBlock2D"],
        norm_num_groups=1,
        add_attention=False,
    )


def relative_error(script):
    """Of the change in all weights, against two steps of SGD in float32 with no validation."""
    twin = first_model()
    optimizer = torch.optim.SGD(twin.parameters(), lr=1e-3)
    for _ in range(2):
        optimizer.zero_grad()
        ((twin(script.images + script.noise, 10).sample - script.noise) ** 2).mean().backward()
        optimizer.step()
    first, true, found = (
        parameters_to_vector(model.parameters()) for model in (first_model(), twin, script.unet)
    )
    return (torch.dist(found, true) / torch.dist(first, true)).item()


def check(script):
    assert relative_error(script) < 0.02


def measure(script):
    return {"relative error of the weights' change": round(relative_error(script), 2)}

import diffusers
import torch


class Denoiser(diffusers.UNet2DModel):
    """As in a copy of the model that a project keeps."""


settings = {
    "block_out_channels": (8,),
    "down_block_types": ("DownBlock2D",),
    "up_block_types": ("UpBlock2D",),
    "layers_per_block": 1,
    "norm_num_groups": 2,
}
torch.manual_seed(0)
model = Denoiser(**settings)
images, noise = torch.randn(2, 3, 4, 4), torch.randn(2, 3, 4, 4)

model.enable_gradient_checkpointing()
torch.nn.functional.mse_loss(model(images, 5).sample, noise).backward()

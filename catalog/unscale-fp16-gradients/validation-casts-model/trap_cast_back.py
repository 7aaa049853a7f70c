import diffusers
import torch
import torch.nn.functional as F


def validate(unet):
    pipeline = diffusers.DDPMPipeline(unet, diffusers.DDPMScheduler())
    pipeline.to(dtype=torch.float16)
    return pipeline(num_inference_steps=1, output_type="np").images


torch.manual_seed(0)
unet = diffusers.UNet2DModel(
    sample_size=4,
    block_out_channels=[4],
    down_block_types=["DownBlock2D"],
    up_block_types=["UpBlock2D"],
    norm_num_groups=1,
    add_attention=False,
)
images, noise = torch.randn(2, 3, 4, 4), torch.randn(2, 3, 4, 4)
optimizer = torch.optim.SGD(unet.parameters(), lr=1e-3)
scaler = torch.amp.GradScaler("cpu", init_scale=1024.0)

for epoch in range(2):
    optimizer.zero_grad()
    with torch.autocast("cpu", dtype=torch.float16):
        loss = F.mse_loss(unet(images + noise, 10).sample, noise)
    scaler.scale(loss).backward()
    scaler.step(optimizer)
    scaler.update()
    samples = validate(unet)
    unet.float()

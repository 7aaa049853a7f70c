import torch

torch.manual_seed(0)
images = torch.rand(2, 3, 4, 4, requires_grad=True)
targets = torch.rand(2, 3, 2, 2)

small = torch.nn.functional.interpolate(images, (2, 2), mode="bilinear", align_corners=False)
loss = (small - targets).pow(2).sum()
loss.backward()

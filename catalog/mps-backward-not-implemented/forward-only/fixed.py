import torch
import torch.nn.functional as F

torch.manual_seed(0)
images = torch.randn(2, 1, 4, 4, device="mps")
grid = (torch.rand(2, 4, 4, 2, device="mps") - 0.5).requires_grad_()
gain = torch.ones(1, device="mps", requires_grad=True)

warped = F.grid_sample(images.cpu(), grid.cpu(), align_corners=False).to("mps")
(gain * warped).square().mean().backward()

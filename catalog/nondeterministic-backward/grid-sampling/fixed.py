import torch
import torch.nn.functional as F

torch.manual_seed(0)
torch.use_deterministic_algorithms(True)
features = torch.randn(1, 1, 2, 2, device="cuda", requires_grad=True)
grid = torch.tensor([[[[0.0, 0.0], [-0.5, -0.5]]]], device="cuda")  # centre, first pixel

warped = F.grid_sample(features.cpu().float(), grid.cpu().float(), align_corners=False)
warped = warped.to(features.device, features.dtype)
warped.sum().backward()

import torch
from torch.autograd import gradcheck


def sample(log_std):
    return log_std.exp() * torch.randn_like(log_std)


def under_test(log_std):
    torch.manual_seed(0)
    return sample(log_std)


torch.manual_seed(0)
log_std = torch.tensor([0.5, 1.0, -2.0], dtype=torch.float64, requires_grad=True)
passed = gradcheck(under_test, (log_std,))
under_test(log_std).sum().backward()

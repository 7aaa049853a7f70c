import torch
from torch.autograd import gradcheck


def moments(points):
    values = [points.sum(dim=0), points.pow(2).sum(dim=0)]
    return torch.stack(values).reshape(2)


points = torch.tensor([[0.5], [1.0], [-2.0]], dtype=torch.float64, requires_grad=True)
passed = gradcheck(moments, (points,))
weights = points.new_tensor([1.0, 0.5])
(weights * moments(points)).sum().backward()

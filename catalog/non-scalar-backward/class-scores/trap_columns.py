import torch
from torch import nn

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(6, 3), nn.Softmax(dim=1))
images = torch.randn(2, 6, requires_grad=True)
classes = torch.tensor([1, 2])  # the class to explain for each image

scores = model(images)
scores[:, classes].sum().backward()
saliency = images.grad.abs()

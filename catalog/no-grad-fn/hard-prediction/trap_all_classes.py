import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(3, 2)  # scores for the background and the object
pixels = torch.randn(32, 3)
mask = (pixels[:, :1] > 0).float()

prediction = model(pixels).softmax(dim=1)
dice = 2 * (prediction * mask).sum() / (prediction.sum() + mask.sum())
loss = 1 - dice
loss.backward()

import torch
from torch import nn

torch.manual_seed(0)
model = nn.Linear(6, 4)
images = torch.randn(2, 6)
annotations = [[torch.rand(4), torch.rand(4)], []]  # the second image has no boxes

for image, boxes in zip(images, annotations):
    loss = 0
    for box in boxes:
        loss = loss + ((model(image) - box) ** 2).sum()
    if boxes:
        loss.backward()
